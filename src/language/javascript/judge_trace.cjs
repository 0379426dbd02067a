// What a probed JavaScript file calls. `language/probes.rs` describes the trace that it writes.
"use strict";

const { writeFileSync } = require("fs");

const SIDE = Number(process.env.JUDGE_TRACE_SIDE);
const DEEPEST = Number(process.env.JUDGE_TRACE_DEPTH);
const VAST = "9223372036854775807";
/** @type {Map<string, string>} */
const last = new Map();
let budget = Number(process.env.JUDGE_TRACE_EVENTS);
/** The loops around each call, around the current statement, and around what that calls. */
const bases = [0];
let around = 0;
let aroundCallee = 0;
let out = "";

process.on("exit", () => writeFileSync("trace", out));

/**
 * @param {unknown} value
 * @returns {string}
 */
function show(value, depth = 0, isItem = false) {
  if (typeof value === "string") {
    return value.length === 1 ? `"${value.charCodeAt(0)}"` : show([...value.slice(0, SIDE * 40)], depth, isItem);
  }
  if (typeof value === "boolean" || Number.isSafeInteger(value)) return String(Number(value));
  if (value === Infinity || value === -Infinity) return value > 0 ? VAST : `-${VAST}`;
  if (typeof value !== "object" || value === null || depth > 3) return "null";
  if (!Array.isArray(value) && !ArrayBuffer.isView(value)) {
    const fields = Object.entries(value).slice(0, 8);
    return `{${fields.map(([name, field]) => `${JSON.stringify(name)}:${show(field, depth + 1, isItem)}`)}}`;
  }
  const items = /** @type {unknown[]} */ (value);
  if (!items.length) return "[]";
  let json = show(items[0], depth + 1, true);
  const isFlat = !isItem && json[0] !== "[" && json[0] !== "{";
  const length = Math.min(items.length, isFlat ? SIDE * 40 : SIDE);
  for (let index = 1; index < length; index++) json += `,${show(items[index], depth + 1, true)}`;
  return `[${json}]`;
}

const judgeTrace = {
  isPaused: false,

  /** @type {(site: number, line: number, depth: number, inner: number) => boolean} */
  at(site, line, depth, inner) {
    if (this.isPaused) return false;
    around = bases[bases.length - 1] + depth;
    aroundCallee = around - depth + inner;
    if (--budget === 0) {
      out += "~\n";
      if (process.env.JUDGE_TRACE_STOP) process.exit(0);
    }
    if (around > DEEPEST || (budget <= 0 && (depth > 0 || bases.length > 2))) return false;
    out += `@ ${site} ${line} ${depth} ${inner}\n`;
    return true;
  },

  /** @type {(id: string, read: () => unknown) => void} */
  see(id, read) {
    let json;
    try {
      const value = read();
      if (typeof value !== "object" && typeof value !== "string" && (typeof value !== "number" || around > 1)) return;
      json = show(value);
    } catch {
      return;
    }
    out += last.get(id) === json ? `= ${id}\n` : `= ${id} ${json}\n`;
    last.set(id, json);
  },

  /** @type {(id: number) => void} */
  enter(id) {
    bases.push(aroundCallee);
    if (budget > 0 && !this.isPaused && aroundCallee <= DEEPEST) out += `> ${id}\n`;
  },

  leave() {
    aroundCallee = bases.pop() ?? 0;
    if (budget > 0 && !this.isPaused && aroundCallee <= DEEPEST) out += "<\n";
  },
};

Object.assign(globalThis, { judgeTrace });
