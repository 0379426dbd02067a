// Runs many cases of one file in a Node that has already started. Each case gets a V8 context of its own, so that no
// global or changed built-in survives it. With `--program`, the file is a program and not a function.
//
// It reads the cases from standard input, and writes each result to the file `answers`: `language/host/mod.rs` has the
// protocol.
"use strict";

const fs = require("fs");
const vm = require("vm");
const { FILE, bufferStreams, call, source } = require("./judge_driver.cjs");
const { editsFor } = require("./judge_edits.cjs");

// Optimised code dies with its context, and compiling it anew for every case would take most of the
// time. So only code that runs far longer than usual is optimised. Node 22 changed the flag.
const isRecent = parseInt(process.versions.node) >= 22;
require("v8").setFlagsFromString(isRecent ? "--invocation-count-for-turbofan=30000" : "--interrupt-budget=1000000");

const isProgram = process.argv[2] === "--program";
const body = source().replace(/^#!/, "//");
const parameters = `judgeEdits, module, exports${isProgram ? ", require, __filename, __dirname" : ""}`;
const script = new vm.Script(`(function (${parameters}) {${body}})`, { filename: FILE });
const prints = !isProgram && body.includes("console");
// Where Node has it, this option gives a context an ordinary global object, which is as quick as a new process's.
const plainGlobal = /** @type {{ constants?: { DONT_CONTEXTIFY?: vm.Context } }} */ (vm).constants?.DONT_CONTEXTIFY;

/** @type {import("./judge_program.cjs").Program | undefined} */
let running;

/** @type {(bytes: Buffer, edits: unknown) => Buffer} */
function callFunction(bytes, edits) {
  const context = vm.createContext(plainGlobal);
  if (prints) context.console = new console.Console(process.stdout, process.stderr);
  const load = script.runInContext(context);
  const own = { exports: {} };
  let tokens = "";
  call(load.call(own.exports, edits, own, own.exports), bytes, (text) => (tokens += text));
  return Buffer.from(tokens);
}

/** @type {(input: Buffer, edits: unknown) => Promise<Buffer>} */
function runProgram(input, edits) {
  running = new (require("./judge_program.cjs").Program)(input);
  const own = { exports: {} };
  const [ownRequire, ownProcess, ownConsole] = running.surroundings(own);
  const context = Object.assign(vm.createContext(plainGlobal), { process: ownProcess, console: ownConsole });
  try {
    const load = script.runInContext(context);
    load.call(own.exports, edits, own, own.exports, ownRequire, `${__dirname}/${FILE}`, __dirname);
  } catch (error) {
    running.fail(error);
  }
  return running.finish();
}

/** The `NAME LINE` of an error. A `RangeError` gets none, since a new process might have had the stack or the heap. */
function describeCrash(/** @type {unknown} */ error) {
  const { name, stack } = Object(error);
  const line = new RegExp(`^ +at .*${FILE}:(\\d+)`, "m").exec(stack)?.[1];
  return line && /^\w+$/.test(name) && name !== "RangeError" ? ` ${name} ${line}` : "";
}

async function serve() {
  const cases = fs.readFileSync(0);
  const answers = fs.openSync("answers", "w");
  for (let position = 0; position < cases.length; ) {
    const start = cases.indexOf(10, position) + 1;
    const words = cases.toString("latin1", position, start).split(" ");
    const inputStart = start + Math.max(Number(words[0]), 0);
    const end = inputStart + Math.max(Number(words[1]), 0);
    const edits = words.length > 2 && editsFor(words.slice(2).join(" "));
    const before = process.cpuUsage();
    /** @type {Buffer | null} */
    let found = null;
    let crash = "";
    try {
      if (isProgram) found = await runProgram(cases.subarray(inputStart, end), edits);
      else found = callFunction(cases.subarray(start, inputStart), edits);
    } catch (error) {
      crash = describeCrash(error);
    }
    const { user, system } = process.cpuUsage(before);
    const header = Buffer.from(`${user + system} 0 ${found?.length ?? -1}${crash}\n`);
    fs.writeSync(answers, found ? Buffer.concat([header, found]) : header);
    position = end;
  }
  process.exit(0);
}

// A program's handlers run after its top level has returned.
process.on("uncaughtException", (error) => running?.fail(error));
process.on("unhandledRejection", () => running?.end());
if (prints) bufferStreams();
serve();
