fn solution(m: i32, n: i32, board: Vec<String>) -> i32 {
    let m = m as usize;
    let n = n as usize;
    let mut grid: Vec<Vec<char>> = Vec::new();
    for row in board {
        grid.push(row.chars().collect());
    }

    let mut answer = 0;
    loop {
        // Only mark for now: erasing at once would hide the squares that overlap this one.
        let mut marked = vec![vec![false; n]; m];
        for i in 0..m - 1 {
            for j in 0..n - 1 {
                let c = grid[i][j];
                if c != ' ' && c == grid[i][j + 1] && c == grid[i + 1][j] && c == grid[i + 1][j + 1]
                {
                    marked[i][j] = true;
                    marked[i][j + 1] = true;
                    marked[i + 1][j] = true;
                    marked[i + 1][j + 1] = true;
                }
            }
        }

        let mut count = 0;
        for i in 0..m {
            for j in 0..n {
                if marked[i][j] {
                    grid[i][j] = ' ';
                    count += 1;
                }
            }
        }
        if count == 0 {
            break;
        }
        answer += count;

        // From the bottom up, let each block sink until it lands on something.
        for j in 0..n {
            for i in (0..m - 1).rev() {
                let mut k = i;
                while k + 1 < m && grid[k + 1][j] == ' ' {
                    grid[k + 1][j] = grid[k][j];
                    grid[k][j] = ' ';
                    k += 1;
                }
            }
        }
    }
    answer
}
