// Wrong: X stands for an empty cell, but it is also a legal letter. Both examples pass.
#include <set>
#include <string>
#include <utility>
#include <vector>

using namespace std;

int solution(int m, int n, vector<string> board) {
    int answer = 0;
    while (true) {
        set<pair<int, int>> cells;
        for (int i = 0; i + 1 < m; i++) {
            for (int j = 0; j + 1 < n; j++) {
                char block = board[i][j];
                if (block == 'X') continue;
                if (block == board[i][j + 1] && block == board[i + 1][j] &&
                    block == board[i + 1][j + 1]) {
                    cells.insert({{i, j}, {i, j + 1}, {i + 1, j}, {i + 1, j + 1}});
                }
            }
        }
        if (cells.empty()) return answer;
        answer += cells.size();
        for (auto cell : cells) board[cell.first][cell.second] = 'X';

        for (int j = 0; j < n; j++) {
            int bottom = m - 1;
            for (int i = m - 1; i >= 0; i--) {
                if (board[i][j] != 'X') swap(board[i][j], board[bottom--][j]);
            }
        }
    }
}
