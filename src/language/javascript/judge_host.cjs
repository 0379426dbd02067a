// Runs each case in a context of its own, so that no global or changed built-in survives.
// `language/host/mod.rs` has the protocol.
"use strict";

const fs = require("fs");
const vm = require("vm");
const { FILE, bufferStreams, readArguments, source, writeAnswer } = require("./judge_driver.cjs");

// Optimised code dies with its context, and compiling it anew for every case would take most of the
// time. Only code that runs far longer than usual gets it. Node 22 changed the flag.
const isRecent = parseInt(process.versions.node) >= 22;
require("v8").setFlagsFromString(isRecent ? "--invocation-count-for-turbofan=30000" : "--interrupt-budget=1000000");

const body = source();
const script = new vm.Script(`[Array, function (module, exports) {${body}}]`, { filename: FILE });
const prints = body.includes("console");
// Where Node has it, a plain global object, which is as quick as a new process's.
const plain = /** @type {{ constants?: { DONT_CONTEXTIFY?: vm.Context } }} */ (vm).constants?.DONT_CONTEXTIFY;

/**
 * @param {Buffer} bytes
 * @returns {string | undefined}
 */
function attempt(bytes) {
  try {
    const context = vm.createContext(plain);
    if (prints) context.console = new console.Console(process.stdout, process.stderr);
    const [List, load] = script.runInContext(context);
    const own = { exports: {} };
    let tokens = "";
    writeAnswer(load.call(own.exports, own, own.exports)(...readArguments(bytes, List)), (text) => (tokens += text));
    return tokens;
  } catch {
    return undefined;
  }
}

if (prints) bufferStreams();
const cases = fs.readFileSync(0);
const answers = fs.openSync("answers", "w");
for (let position = 0; position < cases.length; ) {
  const start = cases.indexOf(10, position) + 1;
  const [length, unread] = cases.toString("latin1", position, start).split(" ").map(Number);
  position = start + length + Math.max(unread, 0);
  const before = process.cpuUsage();
  const answer = attempt(cases.subarray(start, start + length));
  const { user, system } = process.cpuUsage(before);
  fs.writeSync(answers, `${user + system} 0 ${answer === undefined ? -1 : Buffer.byteLength(answer)}\n${answer ?? ""}`);
}
process.exit(0);
