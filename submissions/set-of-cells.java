import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

class Solution {
    static final char EMPTY = '.';
    static int height;
    static int width;
    static char[][] grid;

    public int solution(int m, int n, String[] board) {
        height = m;
        width = n;
        grid = new char[m][];
        for (int r = 0; r < m; r++) {
            grid[r] = board[r].toCharArray();
        }

        while (true) {
            Set<Integer> cells = findCells();
            if (cells.isEmpty()) {
                break;
            }
            for (int cell : cells) {
                grid[cell / width][cell % width] = EMPTY;
            }
            dropBlocks();
        }

        // 끝난 뒤의 빈칸 수가 곧 사라진 블록 수다.
        int answer = 0;
        for (char[] row : grid) {
            for (char block : row) {
                if (block == EMPTY) {
                    answer++;
                }
            }
        }
        return answer;
    }

    // 칸을 정수 하나로 나타내므로, 겹친 칸도 집합에는 한 번만 들어간다.
    static Set<Integer> findCells() {
        Set<Integer> cells = new HashSet<>();
        for (int r = 0; r + 1 < height; r++) {
            for (int c = 0; c + 1 < width; c++) {
                char block = grid[r][c];
                if (block != EMPTY && block == grid[r][c + 1]
                        && block == grid[r + 1][c] && block == grid[r + 1][c + 1]) {
                    int corner = r * width + c;
                    cells.add(corner);
                    cells.add(corner + 1);
                    cells.add(corner + width);
                    cells.add(corner + width + 1);
                }
            }
        }
        return cells;
    }

    // 남은 블록을 임시 판의 바닥부터 차례로 쌓는다.
    static void dropBlocks() {
        char[][] temp = new char[height][width];
        for (char[] row : temp) {
            Arrays.fill(row, EMPTY);
        }
        for (int c = 0; c < width; c++) {
            int floor = height - 1;
            for (int r = height - 1; r >= 0; r--) {
                if (grid[r][c] != EMPTY) {
                    temp[floor--][c] = grid[r][c];
                }
            }
        }
        grid = temp;
    }
}
