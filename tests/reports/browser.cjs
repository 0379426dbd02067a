// Checks the pages that browser.rs wrote into the current folder. The argument is the browser's path.
"use strict";

const assert = require("node:assert/strict");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const PHONE = { width: 320, height: 640 };

/** What the player shows. A board is its rows, and `ringed` counts the marked cells of both. */
async function shown(page) {
  // The page's own listener for a new address has run by the next frame but one.
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  return page.locator(".player:visible").evaluate((player) => {
    const rows = (side) => {
      const cells = [...player.querySelectorAll(`${side} span`)];
      const startsRow = (cell, index) => index > 0 && cell.offsetTop > cells[index - 1].offsetTop;
      return cells.map((cell, index) => (startsRow(cell, index) ? "/" : "") + (cell.textContent || ".")).join("");
    };
    const ringed = [...player.querySelectorAll(".board span")].filter(
      (cell) => getComputedStyle(cell).outlineStyle === "solid",
    );
    return [player.querySelector(".label").textContent, rows(".expected"), rows(".actual"), ringed.length];
  });
}

const START = ["Start", "AA/BB/BB/AA", "AA/BB/BB/AA", 0];
const AGREED = ["Round 1: cleared", "AA/../../AA", "AA/../../AA", 0];
const DIVERGED = ["Round 1: settled", "../../AA/AA", "../AA/../AA", 8];
const END = ["Round 2: settled", "../../../..", "", 0];

const checks = {
  async "links lead from the table to members, problems and files"(page, open) {
    const heading = () => page.locator("h1:visible").textContent();
    await open("small.html");
    assert.equal(await heading(), "Progress");
    await page.getByRole("link", { name: "bob", exact: true }).click();
    assert.equal(await heading(), "bob");
    await page.getByRole("link", { name: "blocks.WA.py" }).click();
    assert.deepEqual(await shown(page), DIVERGED);
    assert.match(await page.locator(".lines:visible").innerText(), /35\s+grid\[i \+ 1\]/);
    await page.getByRole("link", { name: "blocks", exact: true }).click();
    assert.deepEqual(await page.locator(".badge:visible").allInnerTexts(), ["✓ AC", "✗ TLE", "✗ WA"]);
    await page.goBack();
    assert.equal(await heading(), "bob/blocks.WA.py");
  },

  async "buttons step and stop at the ends"(page, open) {
    const press = (name, clickCount) => page.getByRole("button", { name }).click({ clickCount, force: true });
    await open("small.html", "file-3");
    await press("Previous step", 1);
    assert.deepEqual(await shown(page), AGREED);
    await press("Previous step", 3);
    assert.deepEqual(await shown(page), START);
    await press("Next step", 6);
    assert.deepEqual(await shown(page), END);
    await press("Where it goes wrong", 1);
    assert.deepEqual(await shown(page), DIVERGED);
  },

  async "keys step once, wherever the focus is"(page, open) {
    await open("small.html", "file-3");
    await page.keyboard.press("ArrowLeft");
    assert.deepEqual(await shown(page), AGREED);
    await page.getByRole("slider").press("ArrowRight");
    assert.deepEqual(await shown(page), DIVERGED);
    await page.getByRole("slider").press("Home");
    assert.deepEqual(await shown(page), START);
    await page.getByRole("button", { name: "Next step" }).press("Enter");
    assert.deepEqual(await shown(page), AGREED);
  },

  async "a report on one file opens on it, and a large board shows its last cell"(page, open) {
    for (const [file, rows] of [["30.html", 30], ["200.html", 50]]) {
      await open(file);
      const [, expected, actual, ringed] = await shown(page);
      assert.deepEqual([expected.at(-1), actual.at(-1), actual.split("/").length, ringed], ["B", "Z", rows, 2]);
    }
  },

  async "hostile names stay text"(page, open) {
    await open("hostile.html", "file-0");
    const [label] = await shown(page);
    assert.match(label, /<img id=forged src=x>/);
    assert.match(await page.locator("h1:visible").innerText(), /^<\/script><\/pre>"'><img id=forged src=x>/);
    assert.equal(await page.locator("img, #forged").count(), 0);
  },

  async "no page scrolls sideways on a phone"(page, open) {
    await page.setViewportSize(PHONE);
    for (const file of ["small.html", "group.html", "turned.html", "hostile.html", "30.html", "200.html"]) {
      await open(file);
      const tooWide = await page.evaluate(async () => {
        const found = [];
        document.querySelectorAll("details").forEach((details) => (details.open = true));
        for (const { id } of [...document.querySelectorAll(".page")].slice(0, 30)) {
          location.hash = id;
          await new Promise((done) => addEventListener("hashchange", done, { once: true }));
          const parts = [document.documentElement, ...document.querySelectorAll(".standings, .files, .player")];
          if (parts.some((part) => part.scrollWidth > part.clientWidth)) found.push(id);
        }
        return found;
      });
      assert.deepEqual(tooWide, [], file);
    }
  },

  async "the colours follow the system's scheme"(page, open) {
    await open("small.html");
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(Number(paper.match(/\d+/)[0]) > 128, colorScheme === "light");
    }
  },
};

/** Every check also fails on a script error, a refused load or a request for anything but the page. */
async function run(browser, check) {
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await check(page, (file, id) => page.goto(pathToFileURL(file).href + (id ? `#${id}` : "")));
  assert.deepEqual(faults, []);
  await page.close();
}

async function main() {
  const browser = await chromium.launch({ executablePath: process.argv[2], args: ["--disable-gpu", "--disable-quic"] });
  try {
    for (const [name, check] of Object.entries(checks)) {
      console.log(name);
      await run(browser, check);
    }
    console.log("All checks passed");
  } finally {
    await browser.close();
  }
}

main();
