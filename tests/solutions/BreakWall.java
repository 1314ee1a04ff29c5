package homework.week3;

import java.io.*;
import java.util.*;

/** boj-2206, on standard input. Its queue is static and never emptied, as a judge allows. */
public class BreakWall {
    static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    static Queue<int[]> queue = new ArrayDeque<>();

    public static void main(String[] args) throws IOException {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        String[] grid = new String[rows];
        for (int row = 0; row < rows; row++) grid[row] = in.next();
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        out.write(search(grid, rows, cols) + "\n");
        out.close();
    }

    static int search(String[] grid, int rows, int cols) {
        boolean[][][] seen = new boolean[2][rows][cols];
        seen[0][0][0] = true;
        queue.add(new int[] {0, 0, 0, 1});
        while (!queue.isEmpty()) {
            int[] here = queue.poll();
            if (here[0] == rows - 1 && here[1] == cols - 1) return here[3];
            for (int[] step : STEPS) {
                int row = here[0] + step[0], col = here[1] + step[1];
                if (row < 0 || col < 0 || row >= rows || col >= cols) continue;
                int layer = here[2] + grid[row].charAt(col) - '0';
                if (layer > 1 || seen[layer][row][col]) continue;
                seen[layer][row][col] = true;
                queue.add(new int[] {row, col, layer, here[3] + 1});
            }
        }
        return -1;
    }
}
