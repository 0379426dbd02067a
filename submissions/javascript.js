// Each call plays one round on a new board, then leaves the rest to the next call.
function solution(m, n, board) {
  const startsSquare = (r, c) =>
    r >= 0 && c >= 0 && r < m - 1 && c < n - 1 && board[r][c] !== "_" &&
    [board[r][c + 1], board[r + 1][c], board[r + 1][c + 1]].every((x) => x === board[r][c]);
  const vanishes = (r, c) =>
    startsSquare(r, c) || startsSquare(r - 1, c) ||
    startsSquare(r, c - 1) || startsSquare(r - 1, c - 1);

  const next = board.map(() => Array(n).fill("_"));
  let removed = 0;
  for (let c = 0; c < n; c++) {
    // A block falls as many cells as there are vanishing blocks below it.
    let below = 0;
    for (let r = m - 1; r >= 0; r--) {
      if (vanishes(r, c)) below++;
      else next[r + below][c] = board[r][c];
    }
    removed += below;
  }
  return removed === 0 ? 0 : removed + solution(m, n, next);
}
