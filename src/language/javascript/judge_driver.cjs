// Calls a JavaScript solution: reads `arguments`, and writes `answer`.
"use strict";

const fs = require("fs");
const vm = require("vm");

const FILE = "submission.cjs";
const FLUSH_AT = 1 << 16;
const ANSWER_PIECE = 1 << 12;

/**
 * Where one `long` is too large for a number, all become BigInts, since the two do not mix.
 * @param {Buffer} bytes
 * @param {ArrayConstructor} List the `Array` that the solution knows
 * @param {boolean} big
 * @returns {unknown[]}
 */
function readArguments(bytes, List = Array, big = false) {
  let position = 0;
  let unsafe = false;

  /** @returns {unknown} */
  function read() {
    const tag = String.fromCharCode(bytes[position]);
    const end = bytes.indexOf(10, position);
    const word = bytes.toString("latin1", position + 2, end);
    const number = Number(word);
    position = end + 1;
    if (tag === "a") {
      const items = new List();
      while (items.length < number) items.push(read());
      return items;
    }
    if (tag === "s") {
      position += number + 1;
      return bytes.toString("utf8", end + 1, position - 1);
    }
    if (tag === "l" && !Number.isSafeInteger(number)) unsafe = true;
    if (tag === "l" && big) return BigInt(word);
    return tag === "b" ? word === "1" : number;
  }

  const values = [];
  while (position < bytes.length) values.push(read());
  return unsafe && !big ? readArguments(bytes, List, true) : values;
}

/**
 * Hands the tokens on in pieces, so that a long answer takes little memory beyond its own.
 * @param {unknown} answer
 * @param {(text: string) => unknown} put
 */
function writeAnswer(answer, put) {
  let pending = "";

  /** @type {(value: unknown, depth: number) => void} */
  function write(value, depth) {
    if ((Array.isArray(value) || ArrayBuffer.isView(value)) && depth < 16) {
      const items = /** @type {unknown[]} */ (value);
      pending += `a ${items.length}\n`;
      for (let index = 0; index < items.length; index++) write(items[index], depth + 1);
    } else {
      pending += token(value);
    }
    if (pending.length > ANSWER_PIECE) {
      put(pending);
      pending = "";
    }
  }

  write(answer, 0);
  put(pending);
}

/** @type {(value: unknown) => string} */
function token(value) {
  if (typeof value === "boolean") return value ? "b 1\n" : "b 0\n";
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return `i ${value}\n`;
  if (typeof value === "number") return `d ${value}\n`;
  const text = typeof value === "string" ? value : require("util").inspect(value);
  return `${typeof value === "string" ? "s" : "x"} ${Buffer.byteLength(text)}\n${text}\n`;
}

/** @type {(name: string) => string} */
const built = (name) => fs.readFileSync(`${__dirname}/${name}`, "utf8");

/** The user's file as the body of a function that returns their solution. */
function source() {
  return `${built(FILE)}\n;return ${built("judge_entry.txt")};`;
}

/**
 * Gathers a stream's writes, since a system call for each debug line could use up the time limit.
 * @param {NodeJS.WriteStream} stream
 */
function buffer(stream) {
  const write = stream.write.bind(stream);
  let pending = "";
  const flush = () => {
    write(pending);
    pending = "";
  };
  stream.write = (chunk) => {
    pending += chunk;
    if (pending.length > FLUSH_AT) flush();
    return true;
  };
  process.on("exit", flush);
}

function bufferStreams() {
  require("./judge_streams.cjs");
  [process.stdout, process.stderr].forEach(buffer);
}

function main() {
  const { writeSync } = fs;
  const answer = fs.openSync("answer", "w");
  writeSync(2, built("judge_left_out.txt"));
  // A call that the file makes by itself is about another input, so a trace must not hold it.
  const trace = /** @type {{ judgeTrace?: { isPaused: boolean } }} */ (globalThis).judgeTrace ?? { isPaused: false };
  const values = readArguments(fs.readFileSync("arguments"));
  bufferStreams();
  try {
    const parameters = ["require", "module", "exports", "__filename", "__dirname"];
    const own = { exports: {} };
    const load = vm.compileFunction(source(), parameters, { filename: FILE });
    trace.isPaused = true;
    const solution = load.call(own.exports, require, own, own.exports, FILE, ".");
    trace.isPaused = false;
    if (typeof solution === "function") writeAnswer(solution(...values), (text) => writeSync(answer, text));
    else writeSync(answer, "!");
  } catch (thrown) {
    process.stderr.write(`\n${thrown instanceof Error ? thrown.stack : `Uncaught ${String(thrown)}`}\n`);
    process.exit(1);
  }
  // The solution may have left timers or readers open.
  process.exit(0);
}

module.exports = { FILE, bufferStreams, readArguments, source, writeAnswer };
if (require.main === module) main();
