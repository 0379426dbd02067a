// Keeps the reader's place in the history's entry, so that Back, Forward and a reload return to it.

/**
 * @typedef {object} Place
 * @property {number} top How far the window is scrolled.
 * @property {number[][]} boxes How far each of the page's `SCROLLING` boxes is scrolled, across and down.
 * @property {boolean[]} open Whether each of the page's folds is open.
 * @property {{ index: number, top: number } | null} link The link that was followed, and its height in the window.
 */

const SCROLLING = ".standings, .code";

/** Safari refuses more than 100 changes to the history in 30 seconds, so a scroll is saved once it has rested. */
const REST_MS = 300;

/** @type {HTMLElement | null} The page of the current entry. It is null while the next page is being unpacked. */
let placedPage = null;
let restTimer = 0;

/** @param {HTMLAnchorElement | null} link The link that is being followed. */
function savePlace(link) {
  clearTimeout(restTimer);
  if (!placedPage) return;
  const index = link ? [...placedPage.querySelectorAll("a")].indexOf(link) : -1;
  /** @type {Place} */
  const place = {
    top: scrollY,
    boxes: [...placedPage.querySelectorAll(SCROLLING)].map((box) => [box.scrollLeft, box.scrollTop]),
    open: [...placedPage.querySelectorAll("details")].map((fold) => fold.open),
    link: link && index >= 0 ? { index, top: link.getBoundingClientRect().top } : null,
  };
  history.replaceState(place, "");
}

/**
 * @param {HTMLElement} page
 * @param {Place} place
 */
function returnTo(page, place) {
  page.querySelectorAll("details").forEach((fold, index) => (fold.open = place.open[index] ?? fold.open));
  page.querySelectorAll(SCROLLING).forEach((box, index) => {
    [box.scrollLeft, box.scrollTop] = place.boxes[index] ?? [0, 0];
  });
  scrollTo(0, place.top);
  const link = place.link && page.querySelectorAll("a")[place.link.index];
  if (!link || !place.link) return;
  link.focus({ preventScroll: true });
  // On a phone the heights of the rows that are out of sight are estimates, so only the link's position is exact.
  scrollBy(0, link.getBoundingClientRect().top - place.link.top);
}

/**
 * Goes to the top of a page that is visited anew, or to the part of it that the address names.
 * @param {HTMLElement} page
 * @param {HTMLElement} target
 */
function arriveAt(page, target) {
  const heading = target === page ? page.querySelector("h1") : target;
  heading?.setAttribute("tabindex", "-1");
  heading?.focus({ preventScroll: true });
  (target === page ? document.body : target).scrollIntoView();
}

history.scrollRestoration = "manual";
addEventListener("popstate", () => (placedPage = null));
addEventListener("pageplaced", (event) => {
  const target = /** @type {HTMLElement} */ (event.target);
  const page = /** @type {HTMLElement} */ (target.closest(".page"));
  if (history.state) returnTo(page, history.state);
  else arriveAt(page, target);
  placedPage = page;
});
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (link) savePlace(link);
});
addEventListener(
  "scroll",
  () => {
    clearTimeout(restTimer);
    restTimer = window.setTimeout(() => savePlace(document.querySelector("a:focus")), REST_MS);
  },
  { capture: true },
);
