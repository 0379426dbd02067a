// Calls a JavaScript solution: reads `arguments`, and writes `answer`.
"use strict";

const fs = require("fs");
const vm = require("vm");

const FILE = "submission.cjs";
const FLUSH_AT = 1 << 16;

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
    if (tag === "l") unsafe ||= !Number.isSafeInteger(number);
    if (tag === "l" && big) return BigInt(word);
    return tag === "b" ? word === "1" : number;
  }

  const values = [];
  while (position < bytes.length) values.push(read());
  return unsafe && !big ? readArguments(bytes, List, true) : values;
}

/**
 * @param {unknown} value
 * @returns {string}
 */
function tokens(value, depth = 0) {
  if (typeof value === "boolean") return value ? "b 1\n" : "b 0\n";
  if (typeof value === "bigint" || Number.isSafeInteger(value)) return `i ${value}\n`;
  if (typeof value === "number") return `d ${value}\n`;
  if ((Array.isArray(value) || ArrayBuffer.isView(value)) && depth < 16) {
    const items = /** @type {unknown[]} */ (value);
    let text = `a ${items.length}\n`;
    for (let index = 0; index < items.length; index++) text += tokens(items[index], depth + 1);
    return text;
  }
  const text = typeof value === "string" ? value : require("util").inspect(value);
  return `${typeof value === "string" ? "s" : "x"} ${Buffer.byteLength(text)}\n${text}\n`;
}

/** The user's file as the body of a function that returns their solution. */
function source() {
  const read = (/** @type {string} */ name) => fs.readFileSync(`${__dirname}/${name}`, "utf8");
  return `${read(FILE)}\n;return ${read("judge_entry.txt")};`;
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
  const { writeFileSync } = fs;
  const answerPath = `${process.cwd()}/answer`;
  const values = readArguments(fs.readFileSync("arguments"));
  bufferStreams();
  try {
    const parameters = ["require", "module", "exports", "__filename", "__dirname"];
    const own = { exports: {} };
    const load = vm.compileFunction(source(), parameters, { filename: FILE });
    const solution = load.call(own.exports, require, own, own.exports, FILE, ".");
    writeFileSync(answerPath, typeof solution === "function" ? tokens(solution(...values)) : "!");
  } catch (thrown) {
    process.stderr.write(`\n${thrown instanceof Error ? thrown.stack : `Uncaught ${String(thrown)}`}\n`);
    process.exit(1);
  }
  // The solution may have left timers or readers open.
  process.exit(0);
}

module.exports = { FILE, bufferStreams, readArguments, source, tokens };
if (require.main === module) main();
