// The page's end of the worker that holds Python.
import { STALLED, STALL_SECONDS, fetchFile } from "./delivery.js";
import { CASE_SECONDS } from "./judge.js";

/** @import { WorkerMessage } from "../../lab/worker.js" */

/**
 * Python stops a slow case by itself. But it cannot do so inside one long operation, such as
 * `2 ** 2 ** 30`. After this time the whole worker is replaced.
 */
const PATIENCE_SECONDS = CASE_SECONDS + 4;

/** @type {(ending: CaseReport["ending"]) => CaseReport} */
const emptyReport = (ending) => ({
  ending,
  isLost: true,
  channel: [],
  printed: { text: "", isCut: false },
  callsAtMove: {},
  repeated: [],
});

export class Python {
  #address;
  #onProgress;
  /** @type {Promise<Worker> | undefined} */
  #started;

  /**
   * @param {URL} address The worker's script.
   * @param {(share: number | null) => void} onProgress It gets null when the loading is over.
   */
  constructor(address, onProgress) {
    this.#address = address;
    this.#onProgress = onProgress;
  }

  /** Loads Python, unless that has begun already. After a failure, the next call tries again. */
  start() {
    this.#started ??= new Promise((resolve, reject) => {
      const worker = new Worker(this.#address, { type: "module" });
      let watchdog = 0;
      /** @param {string} cause */
      const fail = (cause) => {
        clearTimeout(watchdog);
        worker.terminate();
        this.#started = undefined;
        this.#onProgress(null);
        reject(new Error(cause));
      };
      /** Once all has arrived, starting may take as long as it likes. @param {number} progress */
      const watch = (progress) => {
        clearTimeout(watchdog);
        if (progress < 1) watchdog = setTimeout(() => fail(STALLED), STALL_SECONDS * 1000);
      };
      watch(0);
      worker.onerror = ({ message }) =>
        fetchFile(this.#address).then(
          () => fail(message ?? "This browser could not start it."),
          (error) => fail(error.message),
        );
      worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
        if ("failure" in data) return fail(data.failure);
        watch("progress" in data ? data.progress : 1);
        this.#onProgress("progress" in data ? data.progress : null);
        if ("isReady" in data) resolve(worker);
      };
      queueMicrotask(() => this.#onProgress(0));
    });
    return this.#started;
  }

  /** Starts the loading early. If it fails, a run will try again, and say so. */
  prepare() {
    this.start().catch(() => {});
  }

  /**
   * Call this for one case at a time.
   * @param {CaseRequest} request
   * @param {AbortSignal} signal It ends the case at once, as a crash would.
   * @returns {Promise<CaseReport>}
   */
  async runCase(request, signal) {
    const worker = await this.start();
    if (signal.aborted) return emptyReport("crash");
    return new Promise((resolve) => {
      /** @type {(report: CaseReport, isWorkerSpoilt: boolean) => void} */
      const end = (report, isWorkerSpoilt) => {
        clearTimeout(timer);
        signal.removeEventListener("abort", onCrash);
        worker.onmessage = worker.onerror = null;
        if (isWorkerSpoilt) {
          worker.terminate();
          this.#started = undefined;
          this.prepare();
        }
        resolve(report);
      };
      const onCrash = () => end(emptyReport("crash"), true);
      const timer = setTimeout(() => end(emptyReport("time"), true), PATIENCE_SECONDS * 1000);
      signal.addEventListener("abort", onCrash);
      worker.onerror = (event) => {
        event.preventDefault();
        onCrash();
      };
      // A worker never gives memory back.
      worker.onmessage = ({ data: { report } }) => end(report, report.ending === "memory");
      worker.postMessage(request);
    });
  }
}
