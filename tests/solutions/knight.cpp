// boj-7562, on standard input.
#include <cstdio>
#include <cstring>

int moves[300][300], waiting[300 * 300];

int main() {
    int cases, side, row, col, goal_row, goal_col;
    scanf("%d", &cases);
    memset(moves, -1, sizeof moves);
    while (cases--) {
        scanf("%d %d %d %d %d", &side, &row, &col, &goal_row, &goal_col);
        int taken = 0, added = 0;
        moves[row][col] = 0;
        waiting[added++] = row * side + col;
        while (taken < added) {
            row = waiting[taken] / side;
            col = waiting[taken++] % side;
            for (int r = row - 2; r <= row + 2; r++) {
                for (int c = col - 2; c <= col + 2; c++) {
                    bool is_jump = (r - row) * (r - row) + (c - col) * (c - col) == 5;
                    if (!is_jump || r < 0 || c < 0 || r >= side || c >= side || moves[r][c] >= 0) continue;
                    moves[r][c] = moves[row][col] + 1;
                    waiting[added++] = r * side + c;
                }
            }
        }
        printf("%d\n", moves[goal_row][goal_col]);
        memset(moves, -1, sizeof moves);  // For the next case.
    }
}
