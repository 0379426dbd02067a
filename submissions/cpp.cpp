#include <cctype>
#include <string>
#include <vector>

using namespace std;

// Works in place. A block that is about to vanish turns lower-case, so it can
// still complete the squares that overlap its own.
int solution(int m, int n, vector<string> board) {
    int answer = 0;
    while (true) {
        for (int i = 0; i + 1 < m; i++) {
            for (int j = 0; j + 1 < n; j++) {
                int letter = tolower(board[i][j]);
                if (letter != '-' && letter == tolower(board[i][j + 1]) &&
                    letter == tolower(board[i + 1][j]) && letter == tolower(board[i + 1][j + 1])) {
                    board[i][j] = board[i][j + 1] = letter;
                    board[i + 1][j] = board[i + 1][j + 1] = letter;
                }
            }
        }

        // From the top down, pull the column over each marked block.
        int removed = 0;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (!islower(board[i][j])) continue;
                for (int k = i; k > 0; k--) board[k][j] = board[k - 1][j];
                board[0][j] = '-';
                removed++;
            }
        }
        if (removed == 0) return answer;
        answer += removed;
    }
}
