// The worker that holds Python. It loads Pyodide from its own folder, and then runs one case for each message.
import { caseRunner } from "./interpreter.js";

/**
 * `docs/tools/lab.js` fills these in.
 * @type {{sources: Record<string, string>, sizes: Record<string, number>}}
 */
// @ts-expect-error The bundler defines it.
const { sources, sizes } = BUILD; // eslint-disable-line no-undef

const FOLDER = new URL("pyodide/", import.meta.url).href;

/** @typedef {{progress: number} | {isReady: true} | {failure: string} | {report: CaseReport}} WorkerMessage */

/** @type {(message: WorkerMessage) => void} */
const tell = (message) => postMessage(message);

/** Pyodide shows no progress, and waits for ever after a download has failed. So its data files are fetched here. */
async function download() {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let arrived = 0;

  /** @param {string} name */
  async function fetchFile(name) {
    const response = await fetch(FOLDER + name);
    if (!response.ok) throw new Error(`The website answers with error ${response.status} for ${name}.`);
    const counter = new TransformStream({
      transform(bytes, stream) {
        arrived += bytes.length;
        tell({ progress: arrived / total });
        stream.enqueue(bytes);
      },
    });
    const bytes = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
    if (bytes.byteLength !== sizes[name]) throw new Error(`Only a part of ${name} has arrived.`);
    return /** @type {const} */ ([FOLDER + name, bytes]);
  }
  return new Map(await Promise.all(Object.keys(sizes).map(fetchFile)));
}

async function start() {
  const [files, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    download(),
    import(`${FOLDER}pyodide.js`),
    import(`${FOLDER}pyodide.asm.js`),
  ]);
  if (!WebAssembly.validate(files.get(`${FOLDER}pyodide.asm.wasm`) ?? new ArrayBuffer(0))) {
    throw new Error("This browser is too old for it.");
  }
  // From here on, nothing comes from the network. Not every host knows the type of a .wasm file.
  self.fetch = async (address) =>
    new Response(files.get(String(address)), { headers: { "Content-Type": "application/wasm" } });
  const runCase = caseRunner(await loadPyodide({ indexURL: FOLDER, createPyodideModule }), sources);
  files.clear();
  return runCase;
}

try {
  const runCase = await start();
  // If Python breaks down, the error reaches the page, which starts a new worker.
  addEventListener("message", ({ data }) => tell({ report: runCase(data) }));
  tell({ isReady: true });
} catch (error) {
  const { name, message } = /** @type {Error} */ (error);
  tell({ failure: name === "TypeError" ? `A download failed (${message}). Check your connection.` : message });
}
