use std::collections::BTreeSet;

const EMPTY: char = '.';

/// Plays rounds until no square is left, and returns the number of blocks removed.
fn solution(m: usize, n: usize, board: Vec<String>) -> usize {
    let mut grid: Vec<Vec<char>> = board.iter().map(|row| row.chars().collect()).collect();
    let mut removed = 0;
    loop {
        let matched = cells_in_squares(m, n, &grid);
        if matched.is_empty() {
            return removed;
        }
        removed += matched.len();
        for (row, column) in matched {
            grid[row][column] = EMPTY;
        }
        print_frame("cleared", &grid);
        settle(n, &mut grid);
        print_frame("settled", &grid);
    }
}

/// A set, because squares overlap and a block vanishes only once.
fn cells_in_squares(m: usize, n: usize, grid: &[Vec<char>]) -> BTreeSet<(usize, usize)> {
    (1..m)
        .flat_map(|r| (1..n).map(move |c| [(r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)]))
        .filter(|square| {
            let letters = square.map(|(row, column)| grid[row][column]);
            letters[0] != EMPTY && letters == [letters[0]; 4]
        })
        .flatten()
        .collect()
}

/// Moves every block to the lowest free cell of its column.
fn settle(n: usize, grid: &mut [Vec<char>]) {
    for column in 0..n {
        let mut blocks: Vec<char> = grid.iter().map(|row| row[column]).collect();
        blocks.retain(|&block| block != EMPTY);
        for row in grid.iter_mut().rev() {
            row[column] = blocks.pop().unwrap_or(EMPTY);
        }
    }
}

fn print_frame(stage: &str, grid: &[Vec<char>]) {
    if std::env::var("JUDGE_FRAMES").is_ok_and(|value| value == "1") {
        let rows: Vec<String> = grid.iter().map(String::from_iter).collect();
        println!("@frame {stage}\n{}\n", rows.join("\n"));
    }
}
