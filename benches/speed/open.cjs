// Prints the seconds until a report has drawn its first page. The arguments are the browser and the report.
"use strict";

const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

async function main() {
  const browser = await chromium.launch({ executablePath: process.argv[2], args: ["--disable-gpu", "--disable-quic"] });
  const page = await browser.newPage();
  await page.goto(pathToFileURL(process.argv[3]).href);
  await page.waitForFunction('document.querySelector(".current")');
  const drawn = "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))";
  console.log(Number(await page.evaluate(drawn)) / 1000);
  await browser.close();
}

main();
