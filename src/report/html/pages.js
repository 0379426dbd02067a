// Shows the page that the address names, and tells the other scripts by the event `pageshown`.

const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const reportTitle = document.title;

/** @type {WeakMap<Element, Promise<void>>} */
const unpacking = new WeakMap();

/** @param {HTMLTemplateElement} pack Written by packs.rs. */
async function unpack(pack) {
  const bytes = Uint8Array.from(atob(pack.content.textContent ?? ""), (byte) => byte.charCodeAt(0));
  const html = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate-raw"));
  main.insertAdjacentHTML("beforeend", await new Response(html).text());
}

/** @param {string} id */
async function elementOf(id) {
  const pack = document.querySelector(`template[data-pack~="${CSS.escape(id)}"]`);
  if (pack instanceof HTMLTemplateElement) {
    if (!unpacking.has(pack)) unpacking.set(pack, unpack(pack));
    await unpacking.get(pack);
  }
  return document.getElementById(id);
}

async function showPage() {
  const address = location.hash;
  const id = address.slice(1) || (main.dataset.home ?? "");
  // The list of failures is a place in the overview.
  const page = (await elementOf(id === "failures" ? "overview" : id))?.closest(".page");
  const shown = page ?? /** @type {HTMLElement} */ (document.getElementById("not-found"));
  await elementOf(shown.querySelector(".viewer")?.getAttribute("data-sources") ?? shown.id);
  if (location.hash !== address) return;
  document.querySelector(".current")?.classList.remove("current");
  shown.classList.add("current");
  document.title = `${shown.querySelector("h1")?.textContent} · ${reportTitle}`;
  dispatchEvent(new Event("pageshown"));
  (id === "failures" ? document.getElementById(id) : document.body)?.scrollIntoView();
}

main.classList.add("scripted");
addEventListener("hashchange", showPage);
showPage();
