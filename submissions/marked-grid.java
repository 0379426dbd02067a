class Solution {
    public int solution(int m, int n, String[] board) {
        char[][] grid = new char[m][];
        for (int r = 0; r < m; r++) {
            grid[r] = board[r].toCharArray();
        }

        while (true) {
            boolean[][] marked = new boolean[m][n];
            if (!markSquares(m, n, grid, marked)) {
                break;
            }
            grid = clearAndDrop(m, n, grid, marked);
        }

        // 블록이 하나 사라질 때마다 공백이 하나 생겼다.
        int answer = 0;
        for (char[] row : grid) {
            for (char block : row) {
                if (block == ' ') {
                    answer++;
                }
            }
        }
        return answer;
    }

    // 바로 지우면 겹친 정사각형을 놓치므로 표시만 해 둔다.
    private boolean markSquares(int m, int n, char[][] grid, boolean[][] marked) {
        boolean found = false;
        for (int r = 1; r < m; r++) {
            for (int c = 1; c < n; c++) {
                char block = grid[r][c];
                if (block != ' ' && block == grid[r][c - 1]
                        && block == grid[r - 1][c] && block == grid[r - 1][c - 1]) {
                    marked[r][c] = marked[r][c - 1] = true;
                    marked[r - 1][c] = marked[r - 1][c - 1] = true;
                    found = true;
                }
            }
        }
        return found;
    }

    // 표시 없는 칸만 새 판에 아래부터 옮기면 지우기와 내리기가 한 번에 끝난다.
    private char[][] clearAndDrop(int m, int n, char[][] grid, boolean[][] marked) {
        char[][] next = new char[m][n];
        for (int c = 0; c < n; c++) {
            int floor = m - 1;
            for (int r = m - 1; r >= 0; r--) {
                if (!marked[r][c]) {
                    next[floor--][c] = grid[r][c];
                }
            }
            while (floor >= 0) {
                next[floor--][c] = ' ';
            }
        }
        return next;
    }
}
