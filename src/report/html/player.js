// Steps through the boards of the page that is showing. replay.rs writes the script that it plays.

/** @typedef {number[][]} Board Indices into the script's symbols. 0 is an empty cell. */
/** @typedef {{ label: string, status: string, caption: string, expected: Board | null, actual: Board | null }} Step */
/** @typedef {{ symbols: string[], steps: Step[], finding: number | null, compares: boolean }} Script */

/** The golden angle keeps any number of symbols far apart in hue. */
const HUE_STEP = 137.5;

/** Boards with more columns than this are drawn more tightly. */
const DENSE_COLUMNS = 14;

class Player {
  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    /** @type {Script} */
    this.script = JSON.parse(root.dataset.script ?? "");
    this.slider = /** @type {HTMLInputElement} */ (this.part("input"));
    this.slider.max = String(this.script.steps.length - 1);
    this.index = 0;

    const columns = (this.script.steps[0].expected ?? this.script.steps[0].actual)?.[0]?.length ?? 1;
    const characters = this.script.symbols.reduce((most, symbol) => Math.max(most, symbol.length), 1);
    root.style.setProperty("--columns", String(columns));
    root.style.setProperty("--characters", String(characters));
    root.classList.toggle("dense", columns > DENSE_COLUMNS);

    const showFinding = () => this.show(this.script.finding ?? 0);
    this.part(".previous").addEventListener("click", () => this.move(-1));
    this.part(".next").addEventListener("click", () => this.move(1));
    root.querySelector(".return")?.addEventListener("click", showFinding);
    this.slider.addEventListener("input", () => this.show(this.slider.valueAsNumber));
    showFinding();
  }

  /** @param {string} selector */
  part(selector) {
    return /** @type {HTMLElement} */ (this.root.querySelector(selector));
  }

  /** @param {number} steps */
  move(steps) {
    this.show(Math.min(Math.max(this.index + steps, 0), this.script.steps.length - 1));
  }

  /** @param {number} index */
  show(index) {
    const { label, status, caption, expected, actual } = this.script.steps[index];
    this.index = index;
    this.slider.valueAsNumber = index;
    this.slider.setAttribute("aria-valuetext", label);
    this.part(".label").textContent = label;
    this.part(".status").textContent = status;
    this.root.querySelector(".expected figcaption")?.replaceChildren(caption);
    // A disabled button would drop the keyboard's focus.
    this.part(".previous").setAttribute("aria-disabled", String(index === 0));
    this.part(".next").setAttribute("aria-disabled", String(index === this.script.steps.length - 1));
    this.root.classList.toggle("at-finding", index === this.script.finding);
    this.draw(".expected", expected, actual, "absent");
    const isPast = this.script.finding !== null && index > this.script.finding;
    this.draw(".actual", actual, expected, isPast ? "past" : "absent");
  }

  /**
   * @param {string} side
   * @param {Board | null} board
   * @param {Board | null} other
   * @param {"absent" | "past"} reason Names the words that stand in for a missing board.
   */
  draw(side, board, other, reason) {
    const element = this.root.querySelector(`${side} .board`);
    if (!element) return;
    const absence = this.part(side).dataset[reason] ?? "";
    const others = this.script.compares ? other?.flat() : undefined;
    const cells = board?.flat().map((symbol, index) => this.cell(symbol, others ? others[index] !== symbol : false));
    const spelt = board?.map((symbols) => symbols.map((symbol) => this.script.symbols[symbol]).join(" "));
    element.replaceChildren(...(cells ?? [absence]));
    element.classList.toggle("absent", !board);
    element.setAttribute("aria-label", spelt?.join(" / ") ?? absence);
  }

  /**
   * @param {number} symbol
   * @param {boolean} differs
   */
  cell(symbol, differs) {
    const cell = document.createElement("span");
    cell.textContent = symbol === 0 ? "" : this.script.symbols[symbol];
    cell.style.setProperty("--hue", String(symbol * HUE_STEP + 110));
    cell.classList.toggle("differs", differs);
    // All boards are padded to the largest, with a symbol that has no text.
    cell.classList.toggle("outside", this.script.symbols[symbol] === "");
    return cell;
  }
}

/** @type {WeakMap<HTMLElement, Player>} */
const players = new WeakMap();

/**
 * The player of a page, if it has one. It is set up on the first visit.
 * @param {Element | null} page
 */
function playerOf(page) {
  const root = page?.querySelector(".player");
  if (!(root instanceof HTMLElement)) return undefined;
  if (!players.has(root)) players.set(root, new Player(root));
  return players.get(root);
}

/** @param {HTMLElement} chart Its `data-bars` is written by file.rs. */
function drawChart(chart) {
  const bars = [...(chart.dataset.bars ?? "")].map((letter) => {
    const bar = document.createElement("i");
    bar.className = letter === "-" ? "SKIP" : letter <= "9" ? "AC" : "";
    // In base 20 the letters a to j are 10 to 19, so a letter and a digit both give a height from 0 to 9.
    bar.style.height = `${letter === "-" ? 0 : (parseInt(letter, 20) % 10) * 11}%`;
    return bar;
  });
  chart.replaceChildren(...bars);
}

addEventListener("keydown", (event) => {
  const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const player = playerOf(document.querySelector(".current"));
  if (!steps || !player || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // In code and in quoted text, the keys scroll.
  if (event.target instanceof Element && event.target.closest("pre")) return;
  event.preventDefault();
  player.move(steps);
});
addEventListener("pageshown", () => {
  playerOf(document.querySelector(".current"));
  for (const chart of document.querySelectorAll(".current .chart")) drawChart(/** @type {HTMLElement} */ (chart));
});
