// What stands under the editor: the verdict, and any warning.
import { html } from "../../parts/html.js";
import { MOST_DISKS } from "../../puzzle/rules.js";
import { draftOf, exerciseOf, hasPassed, runOf } from "../current.js";
import { requiredExercises } from "./exercises.js";

/** In a chapter, the text goes on to the next exercise. @param {State} state */
function whatNext(state) {
  const [exercise, all] = [exerciseOf(state), requiredExercises(state)];
  if (!all.includes(exercise)) return false;
  const left = all.filter((each) => !hasPassed(state, each));
  const next = left.find((each) => all.indexOf(each) > all.indexOf(exercise)) ?? left[0];
  if (!next) {
    return html` That was the last one. <button type="button" data-download>Download the lab to hand it in</button>`;
  }
  return (
    !state.embed &&
    html` <button type="button" data-action="goOn" data-value="${next.id}">Go on to exercise ${next.label}</button>`
  );
}

/** @param {State} state */
export function verdict(state) {
  const [exercise, run] = [exerciseOf(state), runOf(state)];
  if (state.running === "check")
    return html`${state.pythonProgress === null ? "Running…" : "It will run when Python has loaded."}`;
  if (run?.code === draftOf(state)) return html`${run.verdict}${run.hasPassed && whatNext(state)}`;
  if (hasPassed(state, exercise)) return html`<b class="good">✓ This code has passed.</b>${whatNext(state)}`;
  if (state.runs[exercise.file]) return html`The code has changed. Run it again.`;
  if (exercise.language === "python") return html`Run calls your function with many inputs.`;
  return html`Run tries your function on 1 to ${MOST_DISKS} disks.`;
}

/** @param {State} state */
export function loading({ pythonProgress }) {
  if (pythonProgress === null) return html``;
  return html`<label>${pythonProgress < 100 ? "Loading Python" : "Starting Python"}
    <progress max="100" ${pythonProgress < 100 && html`value="${pythonProgress}"`}></progress></label>`;
}

/** @param {State} state */
export function warning({ unsaved }) {
  if (!unsaved) return html``;
  return html`<b>Your work is not being saved,</b> since the browser’s storage is ${unsaved}. Before you leave or
    reload, <button type="button" data-download>download it</button>`;
}
