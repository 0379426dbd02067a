// Calls a JavaScript solution. It reads the file `arguments` and writes the file `answer`, in the tokens of
// `execute/wire.rs`. The answer is `!` if there is no such function.
//
// The build has two more files for it. `judge_entry.txt` is an expression for the solution's `Entry`, and
// `judge_left_out.txt` has the `@left-out LINE` notices to print to standard error.
"use strict";

const fs = require("fs");
const vm = require("vm");

const FILE = "submission.cjs";
/** Prints and the answer are gathered to these lengths, which trades system calls against memory. */
const FLUSH_AT = 1 << 16;
const ANSWER_PIECE = 1 << 12;
/** Anything nested deeper is written as text, so that an array which holds itself ends. */
const MAX_DEPTH = 16;
/** For the tags of a list and a tree, the fields that link their nodes. */
const LINKS = { L: ["next"], T: ["left", "right"] };

/**
 * What a loaded file gives: its function, the argument that holds the answer if one does, and its class for each tag.
 * @typedef {{ solution: unknown, result?: number, a: ArrayConstructor, L: Function, T: Function }} Entry
 * @typedef {Record<string, unknown>} LinkedNode
 */

/**
 * Reads every argument. If one `long` is too large for a number, all are read again as BigInts, since the two types
 * do not mix.
 * @param {Buffer} bytes
 * @param {Entry} entry
 * @param {boolean} big
 * @returns {unknown[]}
 */
function readArguments(bytes, entry, big = false) {
  let position = 0;
  let unsafe = false;

  /** @returns {unknown} */
  function read() {
    const tag = String.fromCharCode(bytes[position]);
    const end = bytes.indexOf(10, position);
    const word = bytes.toString("latin1", position + 2, end);
    const number = Number(word);
    position = end + 1;
    if (tag === "a" || tag === "L" || tag === "T") {
      const items = new entry.a();
      while (items.length < number) items.push(read());
      return tag === "a" ? items : linked(items, LINKS[tag], entry[tag]);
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
  return unsafe && !big ? readArguments(bytes, entry, true) : values;
}

/**
 * The root of a table of nodes. They are made without their class's constructor, which may take anything.
 * @type {(table: number[], links: string[], kind: Function) => LinkedNode | null}
 */
function linked(table, links, kind) {
  const width = 1 + links.length;
  const nodes = Array.from({ length: table.length / width }, () => Object.create(kind.prototype));
  nodes.forEach((node, index) => {
    node.val = table[index * width];
    links.forEach((link, column) => (node[link] = nodes[table[index * width + 1 + column] - 1] ?? null));
  });
  return nodes[0] ?? null;
}

/** @type {(object: object) => boolean} */
function hasNodeFields(object) {
  return "val" in object || (("value" in object || "data" in object) && ("next" in object || "left" in object));
}

/**
 * The table of a list or a tree: for each node, its value and the number of the node at each link.
 * @type {(root: LinkedNode, links: string[]) => unknown[]}
 */
function tableOf(root, links) {
  const numbers = new Map([[root, 1]]);
  const table = [];
  for (const node of numbers.keys()) {
    table.push(node.val ?? node.value ?? node.data);
    for (const link of links) {
      const child = /** @type {LinkedNode | null | undefined} */ (node[link]) ?? null;
      if (child !== null && !numbers.has(child)) numbers.set(child, numbers.size + 1);
      table.push(child === null ? 0 : numbers.get(child));
    }
  }
  return table;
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
    const isNode = typeof value === "object" && value !== null && hasNodeFields(value);
    if ((isNode || Array.isArray(value) || ArrayBuffer.isView(value)) && depth < MAX_DEPTH) {
      const tag = !isNode ? "a" : "left" in value || "right" in value ? "T" : "L";
      const items =
        tag === "a" ? /** @type {unknown[]} */ (value) : tableOf(/** @type {LinkedNode} */ (value), LINKS[tag]);
      pending += `${tag} ${items.length}\n`;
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

/** @type {(entry: Entry, bytes: Buffer, put: (text: string) => unknown) => void} */
function call(entry, bytes, put) {
  const { solution, result } = entry;
  if (typeof solution !== "function") return void put("!");
  const values = readArguments(bytes, entry);
  const returned = solution(...values);
  writeAnswer(result === undefined ? returned : values[result], put);
}

/** @type {(name: string) => string} */
const built = (name) => fs.readFileSync(`${__dirname}/${name}`, "utf8");

/** The user's file as the body of a function that returns its `Entry`. */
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
  const bytes = fs.readFileSync("arguments");
  bufferStreams();
  try {
    const parameters = ["require", "module", "exports", "__filename", "__dirname"];
    const own = { exports: {} };
    const load = vm.compileFunction(source(), parameters, { filename: FILE });
    trace.isPaused = true;
    const entry = load.call(own.exports, require, own, own.exports, FILE, ".");
    trace.isPaused = false;
    call(entry, bytes, (text) => writeSync(answer, text));
  } catch (thrown) {
    process.stderr.write(`\n${thrown instanceof Error ? thrown.stack : `Uncaught ${String(thrown)}`}\n`);
    process.exit(1);
  }
  // The solution may have left timers or readers open.
  process.exit(0);
}

module.exports = { FILE, bufferStreams, call, source };
if (require.main === module) main();
