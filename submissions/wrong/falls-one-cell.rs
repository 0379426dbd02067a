// Wrong: a block falls one cell in a round, not all the way down.
fn solution(m: usize, n: usize, board: Vec<String>) -> usize {
    let mut grid: Vec<Vec<char>> = board.iter().map(|row| row.chars().collect()).collect();
    let mut answer = 0;
    loop {
        let removed = clear_squares(m, n, &mut grid);
        if removed == 0 {
            return answer;
        }
        answer += removed;
        drop_blocks(m, n, &mut grid);
    }
}

fn clear_squares(m: usize, n: usize, grid: &mut [Vec<char>]) -> usize {
    let mut cells = std::collections::BTreeSet::new();
    for i in 0..m - 1 {
        for j in 0..n - 1 {
            let square = [(i, j), (i, j + 1), (i + 1, j), (i + 1, j + 1)];
            if grid[i][j] != '.' && square.iter().all(|&(r, c)| grid[r][c] == grid[i][j]) {
                cells.extend(square);
            }
        }
    }
    for &(i, j) in &cells {
        grid[i][j] = '.';
    }
    cells.len()
}

fn drop_blocks(m: usize, n: usize, grid: &mut [Vec<char>]) {
    for j in 0..n {
        for i in (0..m - 1).rev() {
            if grid[i][j] != '.' && grid[i + 1][j] == '.' {
                grid[i + 1][j] = grid[i][j];
                grid[i][j] = '.';
            }
        }
    }
}
