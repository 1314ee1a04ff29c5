"""leetcode-490, by recursion."""

from collections import defaultdict


class Solution:
    def hasPath(
        self, maze: list[list[int]], start: list[int], destination: list[int]
    ) -> bool:
        seen: dict[tuple[int, int], bool] = defaultdict(bool)

        def is_floor(row: int, col: int) -> bool:
            return (
                0 <= row < len(maze) and 0 <= col < len(maze[0]) and not maze[row][col]
            )

        def reaches(row: int, col: int) -> bool:
            seen[row, col] = True
            for down, right in (-1, 0), (1, 0), (0, -1), (0, 1):
                r, c = row, col
                while is_floor(r + down, c + right):
                    r, c = r + down, c + right
                if not seen[r, c] and reaches(r, c):
                    return True
            return [row, col] == destination

        return reaches(*start)
