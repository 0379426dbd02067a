import java.io.*;
import java.util.*;

class Main {
    static int n, m;
    static int[][] grid;

    static int sink(int r, int c) {
        if (r < 0 || c < 0 || r >= n || c >= m || grid[r][c] != 1) return 0;
        grid[r][c] = 0;
        sink(r + 1, c);
        sink(r - 1, c);
        sink(r, c + 1);
        sink(r, c - 1);
        return 1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        n = Integer.parseInt(st.nextToken());
        m = Integer.parseInt(st.nextToken());
        grid = new int[n][m];
        for (int r = 0; r < n; r++) {
            st = new StringTokenizer(br.readLine());
            for (int c = 0; c < m; c++) grid[r][c] = Integer.parseInt(st.nextToken());
        }
        int count = 0;
        for (int r = 0; r < n; r++) for (int c = 0; c < m; c++) count += sink(r, c);
        System.out.println(count);
        System.exit(0);
    }
}
