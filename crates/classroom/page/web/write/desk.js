// Joins the Write view to what lies outside the state: the editor, the storage, the lab and the files.
import { byId, html } from "../parts/html.js";
import { store } from "../state/store.js";
import { afterRun } from "./changes.js";
import { draftOf, exerciseOf, markedLineOf, undownloaded } from "./current.js";
import { download, saveAs } from "./download.js";
import { openDrafts, saveDrafts } from "./drafts.js";
import { loadLab, loadTools } from "./python/lab.js";
import { racersOf } from "./race/actions.js";
import { chart } from "./race/chart.js";
import { runRace } from "./race/rounds.js";
import { plainEditor } from "./textarea.js";
import { upload } from "./upload.js";

/** @type {EditorEvents} */
const EDITOR_EVENTS = { onEdit: (code) => store.perform("edit", code), onRun: () => store.perform("run") };

let editor = plainEditor(EDITOR_EVENTS);

/** Ends the check or the race that is running. */
let stopper = new AbortController();

/** @param {State} state */
function showDraft(state) {
  if (state.view === "write") editor.show(exerciseOf(state), draftOf(state), markedLineOf(state));
}

/** @param {number | null} share */
function showProgress(share) {
  const pythonProgress = share === null ? null : Math.floor(100 * share);
  if (pythonProgress !== store.state.pythonProgress) store.update({ pythonProgress });
}

/** @param {State} state */
async function openLab({ view, labStatus }) {
  if (view !== "write" || labStatus !== "unopened") return;
  store.update({ labStatus: "loading" });
  const loaded = await Promise.all([loadLab(showProgress), loadTools()]).catch((error) => String(error.message));
  if (typeof loaded === "string") return store.update({ labStatus: "failed", labProblem: loaded });

  const [{ exercises, files }, { createEditor }] = loaded;
  openDrafts(exercises);
  editor = createEditor(byId("sheet"), EDITOR_EVENTS);
  store.update({ labStatus: "ready", exercises: [...exercises, ...store.state.exercises], labFiles: files });
}

/** @type {(state: State, signal: AbortSignal) => Promise<void>} */
async function check(state, signal) {
  const [exercise, code] = [exerciseOf(state), draftOf(state)];
  /** @param {Outcome} outcome */
  const end = (outcome) => store.update(afterRun(store.state, exercise, { ...outcome, code }));
  const onStop = () => end({ hasPassed: false, verdict: html`<b>You stopped it.</b>`, trials: [] });
  signal.addEventListener("abort", onStop);
  const outcome = await exercise.run(code, signal);
  signal.removeEventListener("abort", onStop);
  if (signal.aborted) return;
  end(outcome);
  // On a phone, the verdict can lie below the screen.
  if (exerciseOf(store.state) === exercise) byId("verdict").scrollIntoView({ block: "nearest" });
}

/** @type {(state: State, signal: AbortSignal) => Promise<void>} */
async function race(state, signal) {
  /** @param {Partial<Race>} change */
  const changed = (change) => ({ race: { ...store.state.race, ...change } });
  const entrants = racersOf(state).map((exercise) => ({ exercise, code: draftOf(state, exercise) }));
  const result = await runRace(entrants, signal, (progress) => store.update(changed({ progress })));
  if (!signal.aborted) store.update({ ...changed({ result }), running: null });
}

/**
 * Only a button runs code: not a reload, and not an address.
 * @type {(state: State, before: State) => void}
 */
function startOrStop(state, before) {
  if (state.running === before.running) return;
  stopper.abort();
  stopper = new AbortController();
  if (state.running) void (state.running === "race" ? race : check)(state, stopper.signal);
}

/** @type {(selector: string, listener: (button: HTMLElement) => unknown) => void} */
function onClick(selector, listener) {
  addEventListener("click", ({ target }) => {
    const button = target instanceof Element && target.closest(selector);
    if (button instanceof HTMLElement) listener(button);
  });
}

export function openDesk() {
  openDrafts(store.state.exercises);
  store.listeners.push(showDraft, saveDrafts, startOrStop, openLab);
  showDraft(store.state);
  void openLab(store.state);

  // A reader who only scrolls past an exercise does not fetch Python.
  byId("sheet").addEventListener("focusin", () => exerciseOf(store.state).prepare?.());
  onClick("[data-edit]", (button) => editor.perform?.(button.dataset.edit ?? ""));
  onClick("[data-action=goOn]", () => byId("task").focus());
  onClick("[data-download]", download);
  onClick("[data-action=showRace]", () => byId("race").focus());
  onClick("#save-chart", () => store.state.race.result && saveAs("race.svg", chart(store.state.race.result).source));
  const history = /** @type {HTMLSelectElement} */ (byId("history"));
  history.addEventListener("change", () => store.perform("version", history.value));

  const chooser = /** @type {HTMLInputElement} */ (byId("chooser"));
  onClick("#open", () => chooser.click());
  chooser.addEventListener("change", () => upload(chooser));

  addEventListener("beforeunload", (event) => {
    if (store.state.unsaved && undownloaded(store.state).length > 0) event.preventDefault();
  });
}
