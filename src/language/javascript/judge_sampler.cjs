// Shows where the time or the memory goes: see `BuildMode::Profile`. Node loads this before the file.
//
// V8's profiler counts ticks by line, so each sample is one line and no whole stack. A busy thread runs no timer, and
// so a worker interrupts it when the time is up, or the memory is past its limit.
"use strict";

const fs = require("fs");
const { Session } = require("inspector");
const { Worker, isMainThread } = require("worker_threads");

const MICROSECONDS_BETWEEN_SAMPLES = 2000;
const MILLISECONDS_BETWEEN_LOOKS = 5;
const MIB = 1 << 20;
const GOLDEN_RATIO = 1.618033988749895;

/**
 * A built-in function's ticks have no line, so they are written as samples with no frame.
 * @param {import("inspector").Profiler.Profile} profile
 */
function samplesOf(profile) {
  /** @type {string[]} */
  const samples = [];
  for (const { callFrame, positionTicks, hitCount } of profile.nodes) {
    const isBuiltIn = callFrame.url === "" && !callFrame.functionName.startsWith("(");
    if (isBuiltIn) samples.push(...Array(hitCount ?? 0).fill("@sample\n"));
    if (!callFrame.url.includes("submission.")) continue;
    for (const { line, ticks } of positionTicks ?? []) {
      samples.push(...Array(ticks).fill(`@sample\n${callFrame.url}:${line}\n`));
    }
  }
  // The ticks' times are lost, and the judge may read only the later samples. So the lines are spread evenly.
  const places = samples.map((text, index) => ({ text, place: (index * GOLDEN_RATIO) % 1 }));
  places.sort((left, right) => left.place - right.place);
  return places.map(({ text }) => text).join("");
}

const session = new Session();

/** Starts the profiler, and gives the function that ends it. */
function sampleTime() {
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.setSamplingInterval", { interval: MICROSECONDS_BETWEEN_SAMPLES });
  session.post("Profiler.start");
  const finish = () =>
    session.post("Profiler.stop", (_, { profile }) => {
      fs.writeFileSync("samples", samplesOf(profile));
      process.kill(process.pid, "SIGKILL");
    });
  process.on("exit", finish);
  return finish;
}

/**
 * Gives a function that crashes once the file is past the limit, and seen to grow on one line. A single sight would
 * not do, since an interrupt waits for a built-in function and may land lines after it.
 * @param {number} limit
 */
function watchMemory(limit) {
  let last = { place: "", used: 0 };
  return () => {
    const used = process.resourceUsage().maxRSS * 1024;
    const place = new Error().stack?.split("\n").find((frame) => frame.includes("submission.")) ?? "";
    if (place === last.place && used > Math.max(limit, last.used + 8 * MIB)) {
      fs.writeSync(2, `\nJavaScript heap out of memory\n${place}\n`);
      process.kill(process.pid, "SIGKILL");
    }
    if (place !== last.place || used < limit) last = { place, used };
  };
}

const milliseconds = Number(process.env.JUDGE_SAMPLE_MS);
if (isMainThread) {
  const judgeInterrupt = milliseconds > 0 ? sampleTime() : watchMemory(Number(process.env.JUDGE_MEMORY_MIB) * MIB);
  Object.assign(globalThis, { judgeInterrupt });
  new Worker(__filename, { execArgv: [] }).unref();
} else {
  session.connectToMainThread();
  const interrupt = () => session.post("Runtime.evaluate", { expression: "judgeInterrupt()" });
  setInterval(interrupt, milliseconds || MILLISECONDS_BETWEEN_LOOKS);
}
