"""programmers-159993, with a debug print left in."""

from collections import deque


def solution(maps: list[str]) -> int:
    cells = {(r, c): cell for r, line in enumerate(maps) for c, cell in enumerate(line)}
    start = next(place for place, cell in cells.items() if cell == "S")
    seen = set()
    seen.add((start, False))
    queue = deque([(start, False, 0)])
    while queue:
        (row, col), pulled, moves = queue.popleft()
        print(row, col)
        if pulled and cells[row, col] == "E":
            return moves
        for place in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            cell = cells.get(place, "X")
            state = (place, pulled or cell == "L")
            if cell != "X" and state not in seen:
                seen.add(state)
                queue.append((*state, moves + 1))
    return -1
