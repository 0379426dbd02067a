// Checks the pages that browser.rs wrote into the current folder. The argument is the browser's path.
"use strict";

const assert = require("node:assert/strict");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const DESKTOP = { width: 1280, height: 720 };
const PHONE = { width: 390, height: 700 };
const SMALL_PHONE = { width: 320, height: 700 };

/** Does something that leads to a page of the report, and waits until that page is drawn and scrolled. */
async function arrive(page, action) {
  await page.evaluate(() => (window.isPlaced = false));
  await action();
  await page.waitForFunction(() => window.isPlaced);
}

const link = (page, name) => page.locator(".current a:visible", { hasText: name }).first();
const follow = (page, name) => arrive(page, () => link(page, name).click());
const back = (page) => arrive(page, () => page.goBack());
const reload = (page) => arrive(page, () => page.reload());
const heading = (page) => page.locator(".current h1").textContent();
const words = async (locator) => (await locator.innerText()).trim().replace(/\s+/g, " ");

/** Goes to a page of the open report by its heading. */
async function visit(page, title) {
  const id = await page.locator(`.page:has(> h1:text-is("${title}"))`).getAttribute("id");
  await arrive(page, () => page.evaluate((id) => (location.hash = id), id));
}

/** The text of each of the table's headings that is in sight: those of the columns, and then those of the rows. */
const headings = (page) => page.locator(".current th:visible > a").allTextContents();

/** For each side of a problem's page, the name in its list, the path below that, and how its code starts. */
function panes(page) {
  return page.locator(".current .viewer").evaluateAll((viewers) =>
    viewers.map((viewer) => [
      viewer.querySelector("select").selectedOptions[0].text,
      viewer.querySelector("a").text,
      viewer.querySelector(".code").textContent.slice(0, 9),
    ]),
  );
}

/** What the player shows. A board is its rows, and `ringed` counts the marked cells of both. */
function shown(page) {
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
    await open("group.html", "overview");
    assert.equal(await page.locator(".date").innerText(), "Graded on 2026-03-12");
    await follow(page, /^bob$/);
    assert.equal(await heading(page), "bob");
    await follow(page, "blocks.WA.py");
    assert.deepEqual(await shown(page), DIVERGED);
    assert.match(await page.locator(".lines:visible").innerText(), /35\s+grid\[i \+ 1\]/);
    await follow(page, /^blocks$/);
    await back(page);
    assert.equal(await heading(page), "bob/blocks.WA.py");
  },

  async "buttons and keys step, and the slider agrees with the board after a reload"(page, open) {
    const press = (name, clickCount) => page.locator(`.current .${name}`).click({ clickCount, force: true });
    const slider = page.locator(".current [type=range]");
    await open("group.html");
    await visit(page, "bob/blocks.WA.py");
    for (const [action, expected] of [
      [() => press("previous", 1), AGREED],
      [() => press("previous", 3), START],
      [() => press("next", 6), END],
      [() => press("return", 1), DIVERGED],
      [() => page.keyboard.press("ArrowLeft"), AGREED],
      [() => slider.press("ArrowRight"), DIVERGED],
      [() => page.locator(".current .code").press("ArrowLeft"), DIVERGED],
      [() => slider.press("Home"), START],
      [() => page.locator(".current .next").press("Enter"), AGREED],
      [() => reload(page), DIVERGED],
    ]) {
      await action();
      assert.deepEqual(await shown(page), expected, String(action));
    }
    assert.equal(await slider.inputValue(), "2");
    assert.deepEqual(await page.locator("figcaption:visible").allTextContents(), ["Expected", "Yours"]);
  },

  async "a report on one file opens on it, and a large board shows its last cell"(page, open) {
    await open("alone.html");
    const [, expected, actual, ringed] = await shown(page);
    assert.deepEqual([expected.at(-1), actual.at(-1), actual.split("/").length, ringed], ["B", "Z", 50, 2]);
  },

  async "where no board is blamed, the input and the answers lead, and no board is expected"(page, open) {
    await open("group.html", "", PHONE);
    await visit(page, "erin/blocks.WA.py");
    const labels = await page.locator(".current :is(h2, figcaption)").allTextContents();
    assert.deepEqual(labels.slice(0, 5), ["Input", "Expected", "Got", "Reference · Start", "Yours"]);
    const got = await page.locator(".current .blocks pre").last().boundingBox();
    assert.ok(got.y + got.height < PHONE.height, "both answers are on the first screen");
    assert.equal(await words(page.locator(".current .finding")), "Your grid is not the reference's.");
    assert.deepEqual(await page.locator(".current .string").allTextContents(), ["'''it's", "# in'''", "'b'"]);
  },

  async "a compiler's caret is in sight and under the fault, and a long file says why it has no code"(page, open) {
    await open("group.html", "", PHONE);
    await visit(page, "bob/blocks.CE.py");
    const [fault, caret] = await page.locator(".current .pointed").evaluate((pointed) => {
      const range = new Range();
      range.setStart(pointed.firstChild, pointed.firstChild.data.indexOf("?"));
      return [range, pointed.querySelector("b")].map((part) => part.getBoundingClientRect().x);
    });
    assert.ok(Math.abs(fault - caret) < 1 && caret > 0 && caret < PHONE.width, `${fault} and ${caret}`);
    await visit(page, "dave/blocks.AC.py");
    assert.match(await words(page.locator(".current")), /Code This file is over 64 KiB/);
  },

  async "hostile names stay text"(page, open) {
    await open("hostile.html", "overview");
    await follow(page, "✗ WA");
    const [label] = await shown(page);
    assert.match(label, /<img id=forged src=x>/);
    assert.match(await page.locator("h1:visible").innerText(), /^<\/script><\/pre>"'><img id=forged src=x>/);
    assert.equal(await page.locator("img, #forged").count(), 0);
  },

  async "it opens on the week, with the other weeks and a search at the top"(page, open) {
    for (const [file, title, closed, carol] of [
      ["group.html", "Week 12 · Grading report", "Week 11", "missing 치즈 submitted, late fine 2,000 so far 2,000"],
      ["group-ko.html", "12주차 · 채점 보고서", "11주차", "미제출 치즈 제출, 지각 벌금 2,000원 누적 2,000원"],
    ]) {
      await open(file, "", PHONE);
      assert.equal(await page.title(), title);
      for (const part of [link(page, closed), page.locator(".current [type=search]")]) {
        assert.ok((await part.boundingBox()).y < PHONE.height / 2);
      }
      await follow(page, closed);
      await page.locator(".current [type=search]").fill("carol");
      assert.equal(await words(page.locator("tbody tr:visible")), `carol blocks ${carol}`);
      await page.locator(".current [type=search]").fill("2638");
      assert.equal(await words(page.locator("tbody tr:visible").nth(2)), `carol ${carol.replace(/^\S+ /, "")}`);
    }
  },

  async "a week leads from its top to its errors, and a late cell shows the focus"(page, open) {
    await open("group.html", "", PHONE);
    await follow(page, "Errors in this run");
    assert.equal(await words(page.locator(".current .quote")), "problem cheese is invalid");
    assert.ok((await page.locator(".current .quote").boundingBox()).y < PHONE.height);
    await visit(page, "Week 11");
    await link(page, "user0017679").press("Tab");
    const outline = await page.locator(".late:focus").evaluate((cell) => getComputedStyle(cell).outline);
    assert.match(outline, /solid 3px/);
  },

  async "a week has the schedule's warnings"(page, open) {
    await open("warned.html");
    const week = await words(page.locator(".current"));
    assert.match(week, /not a git repository/);
    assert.match(week, /alise/);
  },

  async "of a member's two failures, the week and the progress table lead to the same"(page, open) {
    await open("group.html");
    for (const title of ["Progress", "Week 11"]) {
      await visit(page, title);
      await arrive(page, () => page.locator(".current tr", { hasText: "bob" }).locator(".attempt").first().click());
      assert.equal(await heading(page), "bob/blocks.WA.py");
    }
  },

  async "a member owes only for closed weeks, and sees each deadline and fine"(page, open) {
    await open("group.html");
    await follow(page, "carol");
    const expected = [
      "Fines so far 2,000",
      "Not yet due",
      "Week 12 Due Wed 2026-03-18 23:59 +09:00 Baekjoon 1000 missing at stake 1,000",
      "Week 13 Due Wed 2026-03-25 23:59 +09:00 Baekjoon 1000 missing at stake 1,000",
      "Owed for closed weeks",
      "Week 11 Closed Wed 2026-03-11 23:59 +09:00 blocks missing / 치즈 submitted, late fine 2,000",
      "Not graded carol/2638.kt no problem matches its path",
    ];
    assert.equal((await words(page.locator(".current"))).split("0 of 2 problems. ")[1], expected.join(" "));
  },

  async "each solution stays under its own name, after Back, a reload or a link"(page, open) {
    const alice = ["✓ alice · AC · blocks.AC.py · 20 ms", "alice/blocks.AC.py", "def solut"];
    const slow = ["✗ alice · TLE 1/2 · blocks.TLE.py · 20 ms", "alice/blocks.TLE.py", "while 1: "];
    const bob = ["✗ bob · WA 1/2 · blocks.WA.py · 20 ms", "bob/blocks.WA.py", "</script>"];
    await open("group.html");
    await visit(page, "blocks");
    const [left, right] = await page.locator(".viewer:visible").all();
    assert.equal((await left.boundingBox()).y, (await right.boundingBox()).y);
    const kinds = ["keyword", "comment", "string"].map((kind) => left.locator(`.${kind}`).allTextContents());
    assert.deepEqual(await Promise.all(kinds), [["def", "return"], ["# 'def'"], ['"# 1"']]);
    const first = await panes(page);
    assert.deepEqual(first[1], ["○ dave · examples · blocks.AC.py · 20 ms", "dave/blocks.AC.py", "This file"]);
    await right.locator("select").selectOption({ label: bob[0] });
    assert.equal(await page.locator("img, #forged").count(), 0);
    const address = page.url().split("#")[1];
    await page.goto("about:blank");
    for (const action of [back, reload, () => open("group.html", address)]) {
      await action(page);
      assert.deepEqual(await panes(page), [alice, bob]);
    }
    // A link to the same page, whose right file has since been removed.
    await arrive(page, () => page.evaluate((hash) => (location.hash = hash), address.replace(/right=.*/, "right=x")));
    assert.deepEqual(await panes(page), first);
    await left.locator("select").selectOption({ label: slow[0] });
    await back(page);
    assert.deepEqual(await panes(page), [alice, bob]);
    await arrive(page, () => page.goForward());
    assert.deepEqual(await panes(page), [slow, first[1]]);
  },

  async "a search finds a number, says when nothing fits, and comes back with its rows"(page, open) {
    const search = page.locator(".current [type=search]");
    await open("group.html", "overview");
    await search.fill("17679");
    assert.deepEqual((await headings(page)).slice(0, 3), ["blocks", "alice", "bob"]);
    await search.fill("nobody");
    assert.deepEqual(await headings(page), []);
    assert.match(await words(page.locator(".current [role=status]")), /^No member or problem/);
    await search.fill("bo");
    await page.locator(".current [type=checkbox]").check();
    await page.goto("about:blank");
    await back(page);
    assert.deepEqual([await search.inputValue(), ...(await headings(page))], ["bo", "blocks", "캐시", "bob"]);
    assert.ok(await page.locator(".current [type=checkbox]").isChecked());
    await follow(page, "This week");
    await search.pressSequentially("c");
    await back(page);
    assert.equal(page.url().split("#")[1], "overview?find=bo&failing=on");
  },

  async "Back returns to the row that was left, with the focus on it"(page, open) {
    for (const screen of [DESKTOP, PHONE]) {
      await open("group.html", "overview", screen);
      const cell = page.locator(".current tr", { hasText: "user25" }).locator(".attempt");
      await cell.evaluate((cell) => cell.addEventListener("click", () => (window.left = cell.getBoundingClientRect().y)));
      await arrive(page, () => cell.click());
      const left = await page.evaluate(() => window.left);
      assert.equal(await page.evaluate(() => scrollY), 0);
      for (const action of [back, reload]) {
        await action(page);
        assert.ok(Math.abs((await cell.and(page.locator(":focus")).boundingBox()).y - left) < 2);
      }
    }
  },

  async "a link outlives other files, and says so when its own is gone"(page, open) {
    await open("group.html", "overview");
    await follow(page, /^alice$/);
    const id = page.url().split("#")[1];
    for (const [file, expected] of [["alone.html", "alice"], ["hostile.html", "This page is not in the report"]]) {
      await open(file, id);
      assert.equal(await heading(page), expected);
    }
  },

  async "a long table keeps its header, filters, and leads to the failures and to packed pages"(page, open) {
    await open("large.html");
    const table = page.locator(".current .standings");
    await table.evaluate((element) => (element.scrollTop = 2000));
    assert.ok(Math.abs((await table.locator("thead").boundingBox()).y - (await table.boundingBox()).y) < 8);
    await follow(page, "to look at again");
    assert.ok(Math.abs((await page.locator("#overview_failures").boundingBox()).y) < 2);
    await page.locator(".current [type=search]").fill("멤버-07");
    assert.equal(await table.locator("thead th:visible").count(), 1);
    await page.locator(".current [type=checkbox]").check();
    assert.equal(await table.locator("tbody tr:visible").count(), 9);
    await page.locator(".current [type=search]").fill("문제-59");
    await follow(page, /^문제-59$/);
    await page.locator(".current [name=left]").selectOption({ label: "✓ 멤버-19 · AC · 문제-59.AC.py · 20 ms" });
    await reload(page);
    assert.equal(await page.locator(".current .code").first().innerText(), "print('packed')");
    assert.ok((await page.locator("template[data-pack]").count()) > 10);
  },

  async "no page scrolls sideways on a phone"(page, open) {
    for (const [file, phone] of [
      ["group.html", SMALL_PHONE],
      ["group-ko.html", SMALL_PHONE],
      ["group-ko.html", PHONE],
      ["hostile.html", SMALL_PHONE],
      ["alone.html", SMALL_PHONE],
      ["large.html", SMALL_PHONE],
    ]) {
      await open(file, "", phone);
      const tooWide = await page.evaluate(async () => {
        const found = [];
        document.querySelectorAll("details").forEach((details) => (details.open = true));
        // The pages of the members who only fill the table are all alike.
        const isFiller = (page) => /^(user|멤버-\d\d|문제)/.test(page.querySelector("h1").textContent);
        for (const page of [...document.querySelectorAll(".page")].filter((page) => !isFiller(page))) {
          const placed = new Promise((done) => addEventListener("pageplaced", done, { once: true }));
          location.hash = page.id;
          await placed;
          const parts = [document.documentElement, ...page.querySelectorAll(".standings, .files, .player, pre.card")];
          if (parts.some((part) => part.scrollWidth > part.clientWidth)) found.push(page.id);
        }
        return found;
      });
      assert.deepEqual(tooWide, [], file);
    }
  },

  async "the colours follow the system's scheme"(page, open) {
    await open("hostile.html");
    for (const colorScheme of ["dark", "light"]) {
      await page.emulateMedia({ colorScheme });
      const paper = await page.evaluate(() => getComputedStyle(document.body).backgroundColor);
      assert.equal(Number(paper.match(/\d+/)[0]) > 128, colorScheme === "light");
    }
  },
};

/** The checks share one tab. Each also fails on a script error, a refused load or a request for anything else. */
async function run(page) {
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.isNavigationRequest() || faults.push(request.url()));
  await page.addInitScript(() => addEventListener("pageplaced", () => (window.isPlaced = true)));
  let visits = 0;
  async function open(file, id = "", screen = DESKTOP) {
    await page.setViewportSize(screen);
    // A new query makes the browser load the file afresh.
    await arrive(page, () => page.goto(`${pathToFileURL(file)}?${visits++}${id && "#"}${id}`));
  }
  for (const [name, check] of Object.entries(checks)) {
    console.log(name);
    await check(page, open);
    assert.deepEqual(faults, []);
  }
}

async function main() {
  const browser = await chromium.launch({ executablePath: process.argv[2], args: ["--disable-gpu", "--disable-quic"] });
  try {
    await run(await browser.newPage());
    console.log("All checks passed");
  } finally {
    await browser.close();
  }
}

main();
