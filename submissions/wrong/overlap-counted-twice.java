import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

// Wrong: arrays are compared by identity, so a Set<int[]> keeps a shared cell once per square.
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

        int answer = 0;
        while (true) {
            Set<int[]> cells = findCells();
            if (cells.isEmpty()) {
                break;
            }
            answer += cells.size();
            for (int[] cell : cells) {
                grid[cell[0]][cell[1]] = EMPTY;
            }
            dropBlocks();
        }
        return answer;
    }

    // 정사각형에 속한 칸을 집합에 모은다.
    static Set<int[]> findCells() {
        Set<int[]> cells = new HashSet<>();
        for (int r = 0; r + 1 < height; r++) {
            for (int c = 0; c + 1 < width; c++) {
                char block = grid[r][c];
                if (block != EMPTY && block == grid[r][c + 1]
                        && block == grid[r + 1][c] && block == grid[r + 1][c + 1]) {
                    cells.add(new int[] {r, c});
                    cells.add(new int[] {r, c + 1});
                    cells.add(new int[] {r + 1, c});
                    cells.add(new int[] {r + 1, c + 1});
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
