// programmers-1844, with a global that no call resets and a `main` for trying it at home.
#include <queue>
#include <vector>
using namespace std;

int cells[100][100];

int solution(vector<vector<int>> maps) {
    int rows = maps.size(), cols = maps[0].size();
    queue<pair<int, int>> waiting;
    waiting.push({0, 0});
    cells[0][0] = 1;
    for (; !waiting.empty(); waiting.pop()) {
        auto [row, col] = waiting.front();
        for (auto [r, c] : {pair{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
            if (r < 0 || c < 0 || r >= rows || c >= cols || !maps[r][c] || cells[r][c]) continue;
            cells[r][c] = cells[row][col] + 1;
            waiting.push({r, c});
        }
    }
    return cells[rows - 1][cols - 1] ? cells[rows - 1][cols - 1] : -1;
}

int main() { return solution({{1, 1}}) != 2; }
