#include <iostream>
#include <vector>
using namespace std;

int n, m;
vector<vector<int>> grid;

int sink(int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= m || grid[r][c] != 1) return 0;
    grid[r][c] = 0;
    sink(r + 1, c), sink(r - 1, c), sink(r, c + 1), sink(r, c - 1);
    return 1;
}

int main() {
    cin >> n >> m;
    grid.assign(n, vector<int>(m));
    for (auto& row : grid) for (int& cell : row) cin >> cell;
    int count = 0;
    for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) count += sink(r, c);
    cout << count << '\n';
}
