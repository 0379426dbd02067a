// Friends 4 Block at the length of a long solution. The scan stops one column short.

fn is_inside(grid: &Vec<Vec<char>>, row: usize, col: usize) -> bool {
    row < grid.len() && col < grid[0].len()
}

fn is_square(grid: &Vec<Vec<char>>, row: usize, col: usize) -> bool {
    let block = grid[row][col];
    if block == '.' {
        return false;
    }
    for dr in 0..2 {
        for dc in 0..2 {
            if !is_inside(grid, row + dr, col + dc) || grid[row + dr][col + dc] != block {
                return false;
            }
        }
    }
    true
}

fn mark(grid: &Vec<Vec<char>>, height: usize, width: usize) -> Vec<Vec<bool>> {
    let mut marked = vec![vec![false; width]; height];
    for row in 0..height - 1 {
        for col in 0..width - 2 {
            if is_square(grid, row, col) {
                marked[row][col] = true;
                marked[row][col + 1] = true;
                marked[row + 1][col] = true;
                marked[row + 1][col + 1] = true;
            }
        }
    }
    marked
}

fn clear(grid: &mut Vec<Vec<char>>, marked: &Vec<Vec<bool>>) -> i32 {
    let mut count = 0;
    for row in 0..grid.len() {
        for col in 0..grid[0].len() {
            if marked[row][col] {
                grid[row][col] = '.';
                count += 1;
            }
        }
    }
    count
}

fn fall(grid: &mut Vec<Vec<char>>, height: usize, col: usize) {
    let mut bottom = height;
    for row in (0..height).rev() {
        if grid[row][col] != '.' {
            let block = grid[row][col];
            grid[row][col] = '.';
            bottom -= 1;
            grid[bottom][col] = block;
        }
    }
}

fn solution(m: usize, n: usize, board: Vec<String>) -> i32 {
    let mut grid: Vec<Vec<char>> = Vec::new();
    for line in &board {
        grid.push(line.chars().collect());
    }
    let mut total = 0;
    loop {
        let marked = mark(&grid, m, n);
        let count = clear(&mut grid, &marked);
        if count == 0 {
            break;
        }
        total += count;
        for col in 0..n {
            fall(&mut grid, m, col);
        }
    }
    total
}
