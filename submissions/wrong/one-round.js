// Wrong: it never looks for the squares that form once the blocks have fallen.
function solution(m, n, board) {
  const grid = board.map((row) => [...row]);

  const cells = new Set();
  for (let r = 0; r < m - 1; r++) {
    for (let c = 0; c < n - 1; c++) {
      const square = [[r, c], [r, c + 1], [r + 1, c], [r + 1, c + 1]];
      if (square.every(([y, x]) => grid[y][x] === grid[r][c])) {
        for (const [y, x] of square) cells.add(y * n + x);
      }
    }
  }
  for (const cell of cells) grid[Math.floor(cell / n)][cell % n] = "";

  for (let c = 0; c < n; c++) {
    const blocks = grid.map((row) => row[c]).filter((block) => block !== "");
    for (let r = m - 1; r >= 0; r--) grid[r][c] = blocks.pop() ?? "";
  }
  return cells.size;
}
