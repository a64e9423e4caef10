// Runs cases in a Pyodide that has started. The worker uses this, and so does a test under Node.js.
import { CASE_SECONDS } from "../write/python/judge.js";

const SIGINT = 2;

/** If a program catches the interrupt, it gets another after this long. */
const REPEAT_MILLISECONDS = 250;

/** As in a terminal. */
const MOST_BYTES = 512 << 20;

/** Python then gets a MemoryError. Past 2 GiB its addresses would turn negative, and it would fail in stranger ways. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_BYTES) throw new RangeError("past the limit on memory");
    return grow.call(this, pages);
  };
}

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Record<string, string>} sources The Python files of this folder, by their names.
 * @returns {(request: CaseRequest) => CaseReport}
 */
export function caseRunner(pyodide, sources) {
  limitMemory();
  // These files are on the path only for a moment, so a student's program cannot import them.
  pyodide.FS.mkdirTree("/lab");
  for (const [name, text] of Object.entries(sources)) pyodide.FS.writeFile(`/lab/${name}`, text);
  const runCase = pyodide.runPython(`
    import sys
    sys.path.append("/lab")
    from case import run_case
    sys.path.pop()
    run_case
  `);

  // Python keeps looking into this buffer for a signal. Another thread could write one only to shared
  // memory, which a static host does not allow. So the buffer reads the clock itself.
  let deadline = Infinity;
  const clock = {
    get 0() {
      if (performance.now() < deadline) return 0;
      deadline = performance.now() + REPEAT_MILLISECONDS;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (clock));

  return (request) => {
    deadline = performance.now() + CASE_SECONDS * 1000;
    return JSON.parse(runCase(JSON.stringify(request)));
  };
}
