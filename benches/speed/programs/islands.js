function sink(grid, r, c) {
  if (!grid[r] || grid[r][c] !== 1) return 0;
  grid[r][c] = 0;
  for (const [a, b] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) sink(grid, a, b);
  return 1;
}

function answer(lines) {
  const [[n, m], ...grid] = lines.map((line) => line.split(" ").map(Number));
  let count = 0;
  for (let r = 0; r < n; r++) for (let c = 0; c < m; c++) count += sink(grid, r, c);
  console.log(count);
  process.exit();
}

answer(require("fs").readFileSync("/dev/stdin").toString().trim().split("\n"));
