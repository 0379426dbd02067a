// Shows the page that the address names, with the choices that the address holds, as in `#overview?find=2638`.
//
// The address is the only record of a choice. Every control has `autocomplete="off"`, since a browser that refilled
// a list by itself would put one member's name over another's code.
//
// The other scripts draw on the event `pageshown`, and again on `pagechosen`. `pageplaced` follows once all is drawn.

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

/**
 * The controls whose values are kept in the address, under their names.
 * @param {Element} page
 * @returns {NodeListOf<HTMLInputElement | HTMLSelectElement>}
 */
function controlsOf(page) {
  return page.querySelectorAll("input[name], select[name]");
}

/**
 * A control that the address does not name, or names with a file that is gone, takes its default.
 * @param {Element} page
 * @param {URLSearchParams} choices
 */
function applyChoices(page, choices) {
  for (const control of controlsOf(page)) {
    const value = choices.get(control.name);
    if (control instanceof HTMLSelectElement) {
      const options = [...control.options];
      const chosen = options.find((option) => option.value === value);
      control.selectedIndex = (chosen ?? options.find((option) => option.defaultSelected))?.index ?? 0;
    } else if (control.type === "checkbox") {
      control.checked = value !== null;
    } else {
      control.value = value ?? "";
    }
  }
}

/** @param {Element} page */
function saveChoices(page) {
  const choices = new URLSearchParams();
  for (const control of controlsOf(page)) {
    const isUnchecked = control instanceof HTMLInputElement && control.type === "checkbox" && !control.checked;
    if (control.value && !isUnchecked) choices.set(control.name, control.value);
  }
  const query = String(choices);
  history.replaceState(history.state, "", `#${page.id}${query && "?"}${query}`);
}

async function showPage() {
  const address = location.hash;
  const [named, query] = address.slice(1).split("?");
  const id = named || (main.dataset.home ?? "");
  // A part of a page has an id such as `overview_failures`.
  const element = await elementOf(id.split("_")[0]);
  const page = element?.closest(".page") ?? /** @type {HTMLElement} */ (document.getElementById("not-found"));
  await elementOf(page.querySelector(".viewer")?.getAttribute("data-sources") ?? page.id);
  if (location.hash !== address) return;
  document.querySelector(".current")?.classList.remove("current");
  page.classList.add("current");
  document.title = `${page.querySelector("h1")?.textContent} · ${reportTitle}`;
  applyChoices(page, new URLSearchParams(query));
  // On a phone the weeks are one line, which scrolls.
  page.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  dispatchEvent(new Event("pageshown"));
  (page.querySelector(`#${CSS.escape(id)}`) ?? page).dispatchEvent(new Event("pageplaced", { bubbles: true }));
}

main.classList.add("scripted");
for (const type of ["input", "change"]) {
  addEventListener(type, (event) => {
    // A search box also reports a change as it loses the focus, and by then another page may be showing.
    const page = event.target instanceof Element && event.target.closest("[name]")?.closest(".current");
    if (!page) return;
    dispatchEvent(new Event("pagechosen"));
    saveChoices(page);
  });
}
// Unlike `hashchange`, this also comes between two entries of the history that have the same address.
addEventListener("popstate", showPage);
showPage();
