// Shows a file's code, highlighted. The code only ever becomes text nodes, so it cannot inject markup.

const KEYWORDS =
  "and as async auto await bool boolean break case catch char class const continue def default del do double elif " +
  "else enum except extends false False final float fn for from function global if impl implements import in int is " +
  "lambda let long loop match mod mut namespace new None nonlocal not null nullptr or package pass private pub " +
  "public return self short static struct switch template this throw throws true True try typedef unsigned use " +
  "using var void while with yield";

/**
 * Matches the next token, in a group that is named for its kind.
 * @param {boolean} isPython
 */
function tokens(isPython) {
  const comment = isPython ? /#.*/ : /\/\/.*|\/\*[^]*?\*\//;
  // After & or <, a quote starts one of Rust's lifetimes.
  const string = /"""[^]*?"""|"(?:\\.|[^"\\\n])*"|(?<![&<])'(?:\\.|[^'\\\n])*'|`[^`]*`/;
  const keyword = `\\b(?:${KEYWORDS.replaceAll(" ", "|")})\\b|^[ \\t]*#\\w+`;
  const kinds = { comment: comment.source, string: string.source, keyword, number: /\b\d[\w.]*/.source };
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
  for (const token of text.matchAll(tokens(language === "python"))) {
    write(text.slice(done, token.index));
    write(token[0], Object.keys(token.groups ?? {}).find((kind) => token.groups?.[kind] !== undefined));
    done = token.index + token[0].length;
  }
  write(text.slice(done).trimEnd());
  return lines;
}

/** @param {Element} viewer */
function showCode(viewer) {
  const file = viewer.querySelector("select")?.value ?? viewer.getAttribute("data-file");
  const source = document.querySelector(`code[data-file="${file}"]`);
  const absence = document.querySelector("main")?.dataset.noSource ?? "";
  const lines = source && highlighted(source.textContent ?? "", source.getAttribute("data-language") ?? "");
  viewer.querySelector(".code")?.replaceChildren(...(lines ?? [absence]));
}

addEventListener("change", (event) => {
  const viewer = event.target instanceof Element && event.target.closest(".viewer");
  if (viewer) showCode(viewer);
});
addEventListener("pageshown", () => document.querySelectorAll(".current .viewer").forEach(showCode));
