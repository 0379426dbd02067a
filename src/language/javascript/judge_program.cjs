// What a program sees of Node when `judge_host.cjs` runs it: its standard streams, and the usual ways to reach them.
//
// The host makes a `Program` for a case's input, loads the file with `surroundings()`, and awaits `finish()` for what
// was printed. A program that asks for anything else is stopped without an answer, and a process of its own decides.
"use strict";

const path = require("path");
const readline = require("readline");
const { Readable, Writable } = require("stream");
const { format } = require("util");

/** Node reads a file on standard input in pieces of this length. */
const PIECE = 1 << 16;
/** A case that prints more is left to a process of its own. */
const LONGEST_OUTPUT = 1 << 22;
const ENDED = new Error("the program has ended");

const nextTurn = () => new Promise((resolve) => setImmediate(resolve));

class Program {
  /** @type {Buffer[]} */
  printed = [];
  length = 0;
  /** @type {"running" | "exited" | "failed"} */
  state = "running";
  /** What the program threw, unless the host stopped it. @type {unknown} */
  error;
  isInputTaken = false;
  /** @type {Readable | undefined} */
  stdin;

  /** @param {Buffer} input */
  constructor(input) {
    this.input = input;
  }

  /** Only the first end counts, since `catch` and `finally` blocks go on after an exit. */
  end(isClean = false) {
    if (this.state === "running") this.state = isClean ? "exited" : "failed";
  }

  fail(/** @type {unknown} */ error) {
    if (this.state === "running") this.error = error;
    this.end();
  }

  /** Ends the program, and unwinds its stack. @returns {never} */
  stop(isClean = false) {
    this.end(isClean);
    throw ENDED;
  }

  /**
   * An object that has only these members, and stops the program at any other use.
   * @type {(members: object) => object}
   */
  only(members) {
    return new Proxy(members, {
      get: (target, name) => (Object.keys(target).includes(String(name)) ? Reflect.get(target, name) : this.stop()),
      set: () => this.stop(),
      has: () => this.stop(),
      ownKeys: () => this.stop(),
    });
  }

  /** @type {(bytes: Buffer, isAnswer: boolean) => void} */
  print(bytes, isAnswer) {
    this.length += bytes.length;
    if (this.state !== "running" || this.length > LONGEST_OUTPUT) this.stop();
    if (isAnswer) this.printed.push(bytes);
  }

  /** Gives the input once. Under Node, a second reader finds it whole or spent, depending on how each opened it. */
  takeInput() {
    if (this.isInputTaken) this.stop();
    this.isInputTaken = true;
    return this.input;
  }

  /** @type {(file: unknown, options?: BufferEncoding | { encoding?: BufferEncoding }) => Buffer | string} */
  readFile(file, options) {
    if (file !== 0 && file !== "/dev/stdin") this.stop();
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? this.takeInput().toString(encoding) : Buffer.from(this.takeInput());
  }

  /** The values of `require`, `process` and `console`. */
  surroundings(/** @type {object} */ module) {
    const self = this;
    /** @type {(isAnswer: boolean) => (...values: unknown[]) => void} */
    const logger = (isAnswer) => (...values) => this.print(Buffer.from(`${format(...values)}\n`), isAnswer);
    const stdout = new Writable({
      write(bytes, _, done) {
        self.print(bytes, true);
        done();
      },
    });
    const ownProcess = this.only({
      get stdin() {
        return (self.stdin ??= Object.assign(new Readable({ read() {} }), { fd: 0 }));
      },
      stdout,
      platform: process.platform,
      env: { ...process.env },
      argv: process.argv.slice(0, 2),
      exit: (status = 0) => this.stop(status === 0),
    });
    const modules = new Map([
      ["fs", this.only({ readFileSync: this.readFile.bind(this) })],
      ["path", this.only({ join: path.join, resolve: path.resolve })],
      ["process", ownProcess],
      ["readline", this.only({ createInterface: readline.createInterface.bind(readline) })],
    ]);
    /** @type {(name: string) => object} */
    const ownRequire = (name) => modules.get(name.replace("node:", "")) ?? this.stop();
    const ownConsole = this.only({ log: logger(true), info: logger(true), error: logger(false), warn: logger(false) });
    return [Object.assign(ownRequire, { main: module }), ownProcess, ownConsole];
  }

  /** Feeds a program that listens for its input, and gives what it printed. Throws unless it ended cleanly. */
  async finish() {
    await nextTurn();
    if (this.stdin && this.state === "running" && this.stdin.readableFlowing !== null) {
      const input = this.takeInput();
      for (let start = 0; start < input.length; start += PIECE) {
        this.stdin.push(input.subarray(start, start + PIECE));
        await nextTurn();
      }
      // Whether a paused stream still ends depends on how far Node had read ahead.
      if (this.stdin.isPaused() && this.stdin.listenerCount("end") > 0) this.end();
      if (this.state === "running") this.stdin.push(null);
      await nextTurn();
    } else if (this.stdin?.eventNames().length) {
      this.end();
    }
    if (this.state === "failed") throw this.error;
    return Buffer.concat(this.printed);
  }
}

module.exports = { Program };
