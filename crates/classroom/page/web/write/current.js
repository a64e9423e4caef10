// What the Write view is about at this moment.
import { isBegun } from "./python/judge.js";

/**
 * An address that names no exercise of this page gets the first.
 * @type {(state: State) => Exercise}
 */
export const exerciseOf = ({ exercises, exercise }) => exercises.find(({ id }) => id === exercise) ?? exercises[0];

/** @type {(state: State, exercise?: Exercise) => string} */
export const draftOf = (state, exercise = exerciseOf(state)) => state.drafts[exercise.file] ?? exercise.starter;

/** @type {(state: State, exercise?: Exercise) => Version[]} */
export const versionsOf = (state, exercise = exerciseOf(state)) => state.versions[exercise.file] ?? [];

/** The pass of the draft as it stands, if it has one. @type {(state: State, exercise: Exercise) => Version["pass"]} */
export const passOf = (state, exercise) =>
  versionsOf(state, exercise).find(({ code }) => code === draftOf(state, exercise))?.pass;

/** @type {(state: State, exercise: Exercise) => boolean} */
export const hasBegun = (state, exercise) => isBegun(draftOf(state, exercise), exercise.starter);

/** @type {(state: State, exercise: Exercise) => boolean} */
export const hasPassed = (state, exercise) => passOf(state, exercise)?.cases === exercise.version;

/** The exercises whose work, as it stands, is in no file that the student has saved. @param {State} state */
export const undownloaded = (state) =>
  state.exercises.filter((each) => hasBegun(state, each) && state.downloaded[each.file] !== draftOf(state, each));

/**
 * The last run. After an edit a pass is gone, but a failure stays in view while it is being mended.
 * @type {(state: State) => Run | undefined}
 */
export function runOf(state) {
  const run = state.runs[exerciseOf(state).file];
  return run?.hasPassed && run.code !== draftOf(state) ? undefined : run;
}

/** @type {(state: State) => Trial | undefined} */
export const trialOf = (state) => runOf(state)?.trials[state.trial];

/** A fault is one more step, after the last move. @type {(trial: Trial | undefined) => number} */
export const lastStepOf = (trial) => (trial ? trial.moves.length + Number(Boolean(trial.fault)) : 0);

/** The line that the editor marks. @type {(state: State) => number | undefined} */
export function markedLineOf(state) {
  const run = runOf(state);
  if (run?.code !== draftOf(state)) return undefined;
  const newest = trialOf(state)?.callsAt?.[state.step]?.open[0];
  return typeof newest === "object" ? newest.line : run.line;
}

export const isLabComing = (/** @type {State} */ { labStatus }) => labStatus === "unopened" || labStatus === "loading";
