// Loaded before a submission, to make writes to standard output and standard error blocking. Node would otherwise
// queue piped output in memory, where a flood of output would look like a memory leak.
"use strict";

for (const stream of [process.stdout, process.stderr]) {
  /** @type {{ _handle?: { setBlocking?: (blocking: boolean) => void } }} */ (
    /** @type {unknown} */ (stream)
  )._handle?.setBlocking?.(true);
}
