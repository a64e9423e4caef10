// How the state changes when the student edits, runs, or turns to another exercise.
import { draftOf, exerciseOf, lastStepOf, runOf, versionsOf } from "./current.js";
import { difference } from "./difference.js";
import { isBegun } from "./python/judge.js";
import { withVersion } from "./versions.js";

/** A failing run that is longer than this opens at its fault, and is not played from the start. */
const MOST_STEPS_TO_PLAY = 8;

/** An edit that takes out more characters than this, or most of the text, replaces it. */
const LARGE_LOSS = 40;

/**
 * Makes a text a version, unless it holds no work.
 * @param {State} state
 * @param {Exercise} exercise
 * @param {string} code
 * @param {Version["reason"]} reason
 * @param {Partial<Version>} [change]
 * @returns {Pick<State, "versions">}
 */
export function kept(state, exercise, code, reason, change) {
  if (code.trim() === "" || !isBegun(code, exercise.starter)) return { versions: state.versions };
  const versions = withVersion(versionsOf(state, exercise), code, reason, change);
  return { versions: { ...state.versions, [exercise.file]: versions } };
}

/** @type {(state: State, exercise: Exercise, code: string) => Pick<State, "drafts" | "versions">} */
export const replaced = (state, exercise, code) => ({
  drafts: { ...state.drafts, [exercise.file]: code },
  ...kept(state, exercise, draftOf(state, exercise), "replaced"),
});

/** @type {(state: State, code: string) => Partial<State>} */
export function edited(state, code) {
  const [exercise, draft] = [exerciseOf(state), draftOf(state)];
  const { from, to } = difference(draft, code);
  if (to - from > Math.min(LARGE_LOSS, draft.length / 2)) return { ...replaced(state, exercise, code), playing: false };
  return { drafts: { ...state.drafts, [exercise.file]: code }, playing: false };
}

/** The trial that fails, or else that of the chosen size. @type {(state: State) => number} */
function usualTrial(state) {
  const trials = runOf(state)?.trials ?? [];
  const failing = trials.findIndex(({ fault }) => fault);
  const chosen = trials.findIndex(({ tower }) => tower?.n === state.disks);
  return failing >= 0 ? failing : Math.max(chosen, 0);
}

/** @type {(state: State, index: number) => Partial<State>} */
export function atTrial(state, index) {
  const trial = runOf(state)?.trials[index];
  const last = lastStepOf(trial);
  const isPlayed = Boolean(trial?.moves.length) && (!trial?.fault || last <= MOST_STEPS_TO_PLAY);
  return { trial: index, step: isPlayed ? 0 : last, playing: isPlayed };
}

/** @type {(state: State, id: string) => Partial<State>} */
export function atExercise(state, id) {
  const next = { ...state, exercise: id };
  const trial = usualTrial(next);
  const step = lastStepOf(runOf(next)?.trials[trial]);
  return { exercise: id, trial, step, playing: false, side: "task", fileNotice: "" };
}

/**
 * The student may have gone on typing during the run, or turned to something else.
 * @type {(state: State, exercise: Exercise, run: Run) => Partial<State>}
 */
export function afterRun(state, exercise, run) {
  const pass = run.hasPassed ? { time: Date.now(), cases: exercise.version, python: run.python } : undefined;
  // A run that was stopped, or could not begin, takes no pass away.
  const isJudged = run.hasPassed || run.trials.length > 0;
  const change = {
    running: null,
    runs: { ...state.runs, [exercise.file]: run },
    ...(isJudged && kept(state, exercise, run.code, "run", { pass })),
  };
  if (state.view !== "write" || exerciseOf(state) !== exercise) return change;
  const next = { ...state, ...change };
  const isWorthSeeing = run.trials.some(({ tower, fault, printed }) => tower ?? fault ?? printed.text);
  return { ...change, ...atTrial(next, usualTrial(next)), side: isWorthSeeing ? "run" : "task" };
}
