"""boj-2206, on standard input."""

import sys
from collections import deque


def main() -> None:
    rows, cols = map(int, input().split())
    grid = [input() for _ in range(rows)]
    seen = [[bytearray(cols) for _ in range(rows)] for _ in range(2)]
    seen[0][0][0] = 1
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, col, broken, cells = queue.popleft()
        if (row, col) == (rows - 1, cols - 1):
            print(cells)
            sys.exit(0)
        for r, c in (row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col):
            if 0 <= r < rows and 0 <= c < cols:
                layer = broken + (grid[r][c] == "1")
                if layer < 2 and not seen[layer][r][c]:
                    seen[layer][r][c] = 1
                    queue.append((r, c, layer, cells + 1))
    print(-1)


if __name__ == "__main__":
    main()
