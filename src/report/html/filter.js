// Narrows the table of best attempts to the rows, or else the columns, whose names hold what was typed.

addEventListener("input", (event) => {
  const filter = event.target instanceof Element && event.target.closest(".filter");
  const table = filter && filter.nextElementSibling?.querySelector("table");
  if (!filter || !table) return;
  const [search, onlyFailing] = filter.querySelectorAll("input");
  const fold = (/** @type {string} */ text) => text.normalize().toLowerCase().replace(/\s/g, "");
  const fits = (/** @type {Element} */ cell) => fold(cell.querySelector("a")?.text ?? "").includes(fold(search.value));
  const [header, ...rows] = table.rows;
  // A search narrows the rows if any row's name fits it, and otherwise the columns.
  const byRow = rows.some((row) => fits(row.cells[0]));
  const isShown = [...header.cells].map((cell, column) => byRow || column === 0 || fits(cell));
  for (const row of table.rows) {
    [...row.cells].forEach((cell, column) => (cell.hidden = !isShown[column]));
  }
  for (const row of rows) {
    const fails = row.querySelector("td:not([hidden]) .attempt:not(.AC, .examples)");
    row.hidden = (byRow && !fits(row.cells[0])) || (onlyFailing.checked && !fails);
  }
});
