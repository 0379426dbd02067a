// Friends 4 Block at the length of a long solution. The scan stops one column short.
class Solution {
    static int height, width;
    static char[][] grid;
    static boolean[][] marked;

    static boolean isInside(int row, int col) {
        return row >= 0 && row < height && col >= 0 && col < width;
    }

    static boolean isSquare(int row, int col) {
        char block = grid[row][col];
        if (block == '.') {
            return false;
        }
        for (int dr = 0; dr < 2; dr++) {
            for (int dc = 0; dc < 2; dc++) {
                if (!isInside(row + dr, col + dc) || grid[row + dr][col + dc] != block) {
                    return false;
                }
            }
        }
        return true;
    }

    static void mark() {
        for (int row = 0; row < height - 1; row++) {
            for (int col = 0; col < width - 2; col++) {
                if (isSquare(row, col)) {
                    marked[row][col] = true;
                    marked[row][col + 1] = true;
                    marked[row + 1][col] = true;
                    marked[row + 1][col + 1] = true;
                }
            }
        }
    }

    static int clear() {
        int count = 0;
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width; col++) {
                if (marked[row][col]) {
                    marked[row][col] = false;
                    grid[row][col] = '.';
                    count++;
                }
            }
        }
        return count;
    }

    static void fall(int col) {
        int bottom = height - 1;
        for (int row = height - 1; row >= 0; row--) {
            if (grid[row][col] != '.') {
                char block = grid[row][col];
                grid[row][col] = '.';
                grid[bottom][col] = block;
                bottom--;
            }
        }
    }

    static int solution(int m, int n, String[] board) {
        height = m;
        width = n;
        grid = new char[m][n];
        marked = new boolean[m][n];
        for (int row = 0; row < m; row++) {
            for (int col = 0; col < n; col++) {
                grid[row][col] = board[row].charAt(col);
            }
        }
        int total = 0;
        while (true) {
            mark();
            int count = clear();
            if (count == 0) {
                break;
            }
            total += count;
            for (int col = 0; col < n; col++) {
                fall(col);
            }
        }
        return total;
    }
}
