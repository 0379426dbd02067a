// Checks the pages that browser.rs wrote into the current folder. The argument is the browser's path.
"use strict";

const assert = require("node:assert/strict");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const PHONES = [320, 390].map((width) => ({ width, height: 700 }));

/** Follows the first link that has this name, and waits for its page. */
async function follow(page, name) {
  const link = page.getByRole("link", { name }).first();
  const address = await link.getAttribute("href");
  await link.click();
  await page.locator(`${address}.current`).waitFor();
}

async function openWrongAnswer(page, open) {
  await open("small.html");
  await follow(page, "✗ WA");
}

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
    await follow(page, /^bob$/);
    assert.equal(await heading(), "bob");
    await follow(page, "blocks.WA.py");
    assert.deepEqual(await shown(page), DIVERGED);
    assert.match(await page.locator(".lines:visible").innerText(), /35\s+grid\[i \+ 1\]/);
    await follow(page, /^blocks$/);
    assert.deepEqual(await page.locator(".badge:visible").allInnerTexts(), ["✓ AC", "✗ TLE", "✗ WA"]);
    await page.goBack();
    await page.locator(".player:visible").waitFor();
    assert.equal(await heading(), "bob/blocks.WA.py");
  },

  async "buttons step and stop at the ends"(page, open) {
    const press = (name, clickCount) => page.getByRole("button", { name }).click({ clickCount, force: true });
    await openWrongAnswer(page, open);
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
    await openWrongAnswer(page, open);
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
    await open("hostile.html", "overview");
    await follow(page, "✗ WA");
    const [label] = await shown(page);
    assert.match(label, /<img id=forged src=x>/);
    assert.match(await page.locator("h1:visible").innerText(), /^<\/script><\/pre>"'><img id=forged src=x>/);
    assert.equal(await page.locator("img, #forged").count(), 0);
  },

  async "it opens on the week, which names what each member owes"(page, open) {
    await page.setViewportSize(PHONES[1]);
    for (const [file, title, carol] of [
      ["week.html", "Week 11 · Grading report", "carol blocks missing 치즈 submitted, late fine 2,000 so far 2,000"],
      ["week-ko.html", "11주차 · 채점 보고서", "carol blocks 미제출 치즈 제출, 지각 벌금 2,000원 누적 2,000원"],
    ]) {
      await open(file);
      assert.equal(await page.title(), title);
      assert.equal((await page.locator("tr:visible").last().innerText()).trim().replace(/\s+/g, " "), carol);
      await follow(page, "carol");
      assert.match(await page.locator(".current").innerText(), /carol\/2638.kt\s+no problem matches/);
    }
  },

  async "a problem's page has two solutions side by side, highlighted and timed"(page, open) {
    await open("week.html");
    await follow(page, /^blocks$/);
    const [left, right] = await page.locator(".viewer:visible").all();
    assert.equal((await left.boundingBox()).y, (await right.boundingBox()).y);
    const kinds = ["keyword", "comment", "string"].map((kind) => left.locator(`.${kind}`).allTextContents());
    assert.deepEqual(await Promise.all(kinds), [["def", "return"], ["# 'def'"], ['"# 1"']]);
    await right.getByRole("combobox").selectOption({ label: "✗ bob · python · 20 ms · WA" });
    assert.match(await right.locator(".code").innerText(), /^<\/script><\/pre>"'><img id=forged src=x>/);
    assert.equal(await page.locator("img, #forged").count(), 0);
  },

  async "a link outlives other files, and says so when its own is gone"(page, open) {
    await open("week.html", "overview");
    assert.match(await page.locator(".current").innerText(), /SyntaxError: never closed/);
    await follow(page, /^✓ AC/);
    const [id, heading] = [page.url().split("#")[1], await page.locator("h1:visible").textContent()];
    for (const [file, expected] of [["small.html", heading], ["group.html", "This page is not in the report"]]) {
      await open(file, id);
      assert.equal(await page.locator("h1:visible").textContent(), expected);
    }
  },

  async "a long table keeps its header, filters, and leads to the failures and to packed pages"(page, open) {
    await open("large.html");
    const table = page.locator(".standings:visible");
    await table.evaluate((element) => (element.scrollTop = 2000));
    assert.ok(Math.abs((await table.locator("thead").boundingBox()).y - (await table.boundingBox()).y) < 8);
    await page.getByRole("link", { name: "to look at again" }).click();
    await page.waitForFunction(() => Math.abs(document.getElementById("failures").getBoundingClientRect().y) < 2);
    await page.getByRole("searchbox").fill("멤버-07");
    assert.equal(await table.locator("thead th:visible").count(), 1);
    await page.getByRole("checkbox").check();
    assert.equal(await table.locator("tbody tr:visible").count(), 9);
    await page.getByRole("searchbox").fill("문제-59");
    await follow(page, /^문제-59$/);
    await page.getByRole("combobox").first().selectOption({ label: "✓ 멤버-19 · python · 20 ms" });
    assert.equal(await page.locator(".code:visible").first().innerText(), "print('packed')");
    assert.ok((await page.locator("template[data-pack]").count()) > 10);
  },

  async "no page scrolls sideways on a phone"(page, open) {
    const files = ["week.html", "week-ko.html", "group.html", "turned.html", "hostile.html", "30.html", "200.html"];
    for (const [file, phone] of PHONES.flatMap((phone) => files.map((file) => [file, phone]))) {
      await page.setViewportSize(phone);
      await open(file);
      const tooWide = await page.evaluate(async () => {
        const found = [];
        document.querySelectorAll("details").forEach((details) => (details.open = true));
        for (const { id } of [...document.querySelectorAll(".page")].slice(0, 30)) {
          location.hash = id;
          await new Promise((done) => addEventListener("pageshown", done, { once: true }));
          const parts = [document.documentElement, ...document.querySelectorAll(".standings, .files, .player, pre.card")];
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
  await check(page, async (file, id) => {
    await page.goto(pathToFileURL(file).href + (id ? `#${id}` : ""));
    await page.locator(".current").waitFor();
  });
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
