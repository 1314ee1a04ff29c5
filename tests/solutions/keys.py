"""boj-1194, on standard input."""

from collections import deque


def fewest_moves(cells: dict[tuple[int, int], str]) -> int:
    start = next(place for place, cell in cells.items() if cell == "0")
    moves = {(start, frozenset[str]()): 0}
    queue = deque(moves)
    while queue:
        (row, col), keys = here = queue.popleft()
        if cells[row, col] == "1":
            return moves[here]
        for place in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            cell = cells.get(place, "#")
            is_shut = cell == "#" or (cell.isupper() and cell.lower() not in keys)
            state = (place, keys | {cell} if cell.islower() else keys)
            if not is_shut and state not in moves:
                moves[state] = moves[here] + 1
                queue.append(state)
    return -1


rows, _ = map(int, input().split())
print(fewest_moves({(r, c): x for r in range(rows) for c, x in enumerate(input())}))
