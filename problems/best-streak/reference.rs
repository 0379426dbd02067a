/// The most that any `k` neighbouring days earn together.
fn solution(profits: Vec<i64>, k: i32) -> i64 {
    let days = profits.len().min(k as usize);
    let mut window: i64 = profits[..days].iter().sum();
    let mut best = window;
    for (leaving, entering) in profits.iter().zip(&profits[days..]) {
        window += entering - leaving;
        best = best.max(window);
    }
    best
}
