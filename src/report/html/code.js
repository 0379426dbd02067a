// Shows a file's code, highlighted. The code only ever becomes text nodes, so it cannot inject markup.

const KEYWORDS =
  "and as async auto await bool boolean break case catch char class const continue def default del do double elif " +
  "else enum except extends false False final float fn for from function global if impl implements import in int is " +
  "lambda let long loop match mod mut namespace new None nonlocal not null nullptr or package pass private pub " +
  "public return self short static struct switch template this throw throws true True try typedef unsigned use " +
  "using var void while with yield";

/**
 * The pattern of a language's strings. One that spans lines and is never closed runs to the end of the file.
 * @param {string} language
 */
function strings(language) {
  const double = /"{3}(?:\\[^]|[^\\])*?(?:"{3}|(?![^]))|"(?:\\[^]|[^"\\\n])*"/.source;
  if (language === "python") return `${double}|${double.replaceAll('"', "'")}`;
  // In Rust, a quote that does not enclose one character starts a lifetime.
  if (language === "rust") return `${double}|${/'(?:\\.[^'\n]*|[^'\\\n])'/.source}`;
  return `${double}|${/'(?:\\.|[^'\\\n])*'|`[^`]*`/.source}`;
}

/**
 * Matches the next token, in a group that is named for its kind.
 * @param {string} language
 */
function tokens(language) {
  const comment = language === "python" ? /#.*/ : /\/\/.*|\/\*[^]*?(?:\*\/|(?![^]))/;
  const keyword = `\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b|^[ \\t]*#\\w+`;
  const kinds = { comment: comment.source, string: strings(language), keyword, number: /\b\d[\w.]*/.source };
  return new RegExp(Object.entries(kinds).map(([kind, pattern]) => `(?<${kind}>${pattern})`).join("|"), "gm");
}

/**
 * An element for each line.
 * @param {string} text
 * @param {string} language
 */
function highlighted(text, language) {
  const lines = [document.createElement("div")];
  const write = (/** @type {string} */ part, kind = "") =>
    part.split("\n").forEach((piece, index) => {
      if (index > 0) lines.push(document.createElement("div"));
      const span = Object.assign(document.createElement("span"), { className: kind, textContent: piece });
      lines[lines.length - 1].append(kind ? span : piece);
    });
  let done = 0;
  for (const token of text.matchAll(tokens(language))) {
    write(text.slice(done, token.index));
    write(token[0], Object.keys(token.groups ?? {}).find((kind) => token.groups?.[kind] !== undefined));
    done = token.index + token[0].length;
  }
  write(text.slice(done).trimEnd());
  return lines;
}

/**
 * Draws the file that the viewer's list names, or the page's own file if it has no list.
 * @param {Element} viewer
 */
function showCode(viewer) {
  const option = viewer.querySelector("select")?.selectedOptions[0];
  const file = option?.value ?? viewer.closest(".page")?.id;
  const pane = /** @type {HTMLElement} */ (viewer.querySelector(".code"));
  if (pane.dataset.shows === file) return;
  pane.dataset.shows = file;
  const link = viewer.querySelector("a");
  if (link) Object.assign(link, { href: `#${file}`, textContent: option?.dataset.path });
  const source = document.querySelector(`code[data-file="${file}"]`);
  const absence = option?.dataset.whyNoCode ?? document.querySelector("main")?.dataset.noSource ?? "";
  const lines = source && highlighted(source.textContent ?? "", source.getAttribute("data-language") ?? "");
  pane.replaceChildren(...(lines ?? [absence]));
  pane.classList.toggle("absent", !source);
  pane.scrollTo(0, 0);
}

/**
 * Scrolls a compiler's line that is too long for the screen to the fault.
 * @param {Element} pointed
 */
function revealCaret(pointed) {
  const box = pointed.getBoundingClientRect();
  const caret = pointed.querySelector("b")?.getClientRects()[0];
  if (caret && caret.right > box.right) pointed.scrollLeft += caret.left - box.left - box.width / 2;
}

for (const type of ["pageshown", "pagechosen"]) {
  addEventListener(type, () => document.querySelectorAll(".current .viewer").forEach(showCode));
}
addEventListener("pageshown", () => document.querySelectorAll(".current .pointed").forEach(revealCaret));
