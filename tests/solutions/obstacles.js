// leetcode-1293. A cell is entered again only with more removals left than before.
const shortestPath = function (grid, k) {
  const mostLeft = grid.map((line) => line.map(() => -1));
  const queue = [[0, 0, k, 0]];
  for (const [row, col, left, moves] of queue) {
    console.log(row, col);
    if (row === grid.length - 1 && col === grid[0].length - 1) return moves;
    for (const [r, c] of [[row - 1, col], [row + 1, col], [row, col - 1], [row, col + 1]]) {
      if (grid[r]?.[c] === undefined || left - grid[r][c] <= mostLeft[r][c]) continue;
      mostLeft[r][c] = left - grid[r][c];
      queue.push([r, c, mostLeft[r][c], moves + 1]);
    }
  }
  return -1;
};
