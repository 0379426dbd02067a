// Node queues piped output in memory, where a flood would look like a memory leak.
"use strict";

for (const stream of [process.stdout, process.stderr]) {
  /** @type {{ _handle?: { setBlocking?: (blocking: boolean) => void } }} */ (
    /** @type {unknown} */ (stream)
  )._handle?.setBlocking?.(true);
}
