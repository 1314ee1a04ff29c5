// leetcode-1926, with LeetCode's implicit includes.
class Solution {
public:
    int nearestExit(vector<vector<char>>& maze, vector<int>& entrance) {
        int rows = maze.size(), cols = maze[0].size();
        queue<array<int, 3>> waiting;
        waiting.push({entrance[0], entrance[1], 0});
        maze[entrance[0]][entrance[1]] = '+';
        for (; !waiting.empty(); waiting.pop()) {
            auto [row, col, moves] = waiting.front();
            cout << row << ' ' << col << endl;
            for (auto [r, c] : {pair{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
                if (r < 0 || c < 0 || r >= rows || c >= cols) {
                    if (moves > 0) return moves;
                } else if (maze[r][c] == '.') {
                    maze[r][c] = '+';
                    waiting.push({r, c, moves + 1});
                }
            }
        }
        return -1;
    }
};
