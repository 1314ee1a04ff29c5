// boj-2178, on standard input.
const path = process.platform === "linux" ? "/dev/stdin" : "input.txt";
const [size, ...grid] = require("fs").readFileSync(path, "utf8").trim().split("\n");
const [rows, cols] = size.split(" ").map(Number);
const cells = Array.from({ length: rows }, () => Array(cols).fill(0));
cells[0][0] = 1;
const queue = [[0, 0]];
while (queue.length > 0) {
  const [row, col] = queue.shift();
  for (const [r, c] of [[row, col - 1], [row + 1, col], [row, col + 1], [row - 1, col]]) {
    if (r < 0 || c < 0 || r >= rows || c >= cols || grid[r][c] !== "1" || cells[r][c]) continue;
    cells[r][c] = cells[row][col] + 1;
    queue.push([r, c]);
  }
}
console.log(cells[rows - 1][cols - 1]);
