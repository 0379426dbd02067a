// Narrows a table of members and problems to the rows, or else the columns, whose names hold what was typed.

/** How well a heading fits a search. A whole word fits best, so 2558 finds a problem before the member `kim42558`. */
const FIT = { none: 0, part: 1, word: 2 };

/** @param {string} text */
function folded(text) {
  return text.normalize().toLowerCase().replace(/[\s_:-]/g, "");
}

/**
 * @param {HTMLTableCellElement} heading
 * @param {string} search Already folded.
 */
function fitOf(heading, search) {
  const names = heading.dataset.names ?? heading.textContent ?? "";
  if (!folded(names).includes(search)) return FIT.none;
  return names.split(/[\s_:()-]/).some((word) => folded(word) === search) ? FIT.word : FIT.part;
}

/** @param {Element} filter The search box and its messages, which stand just before the table's card. */
function narrow(filter) {
  const card = filter.nextElementSibling;
  const table = card?.querySelector("table");
  if (!card || !table) return;
  const search = folded(filter.querySelector("input")?.value ?? "");
  const onlyFailing = filter.querySelector(":checked") !== null;
  const [header, ...rows] = table.rows;
  const headings = [...header.cells];
  // The members' names and the fines stay, whichever problem is searched for.
  const isFixed = headings.map((heading, column) => column === 0 || heading.matches(".fine"));
  const columnFits = headings.map((heading, column) => (isFixed[column] ? FIT.none : fitOf(heading, search)));
  const rowFits = rows.map((row) => fitOf(row.cells[0], search));
  const byColumn = search !== "" && Math.max(...columnFits) > Math.max(FIT.none, ...rowFits);
  for (const row of table.rows) {
    [...row.cells].forEach((cell, column) => (cell.hidden = byColumn && !isFixed[column] && !columnFits[column]));
  }
  rows.forEach((row, index) => {
    const fails = () => row.querySelector("td:not([hidden]) .attempt:not(.AC, .examples)") !== null;
    row.hidden = (!byColumn && !rowFits[index]) || (onlyFailing && !fails());
  });
  const hasNoMatch = search !== "" && !byColumn && !rowFits.some(Boolean);
  const isEmptied = hasNoMatch || (onlyFailing && rows.every((row) => row.hidden));
  card.toggleAttribute("hidden", isEmptied);
  const message = /** @type {HTMLElement} */ (filter.querySelector("[role=status]"));
  message.textContent = isEmptied ? (message.dataset[hasNoMatch ? "noMatch" : "noneFailing"] ?? "") : "";
}

for (const type of ["pageshown", "pagechosen"]) {
  addEventListener(type, () => document.querySelectorAll(".current .filter").forEach(narrow));
}
