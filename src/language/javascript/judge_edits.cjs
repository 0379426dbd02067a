// The global `judgeEdits`, which a JavaScript file with edits in it uses: see `language/spelling.rs`.
//
// `JUDGE_EDIT` holds two numbers: the edit to run, and the fuel, which is how many loop turns and calls the run may
// take.
"use strict";

const SPENT = new Error("out of fuel");

/** @type {(setting: string) => { chosen: number, tick: () => void }} */
function editsFor(setting) {
  const [chosen, full] = setting.split(" ").map(Number);
  let fuel = full;
  const tick = () => {
    if (--fuel < 0) throw SPENT;
  };
  return { chosen, tick };
}

if (process.env.JUDGE_EDIT) Object.assign(globalThis, { judgeEdits: editsFor(process.env.JUDGE_EDIT) });
module.exports = { editsFor };
