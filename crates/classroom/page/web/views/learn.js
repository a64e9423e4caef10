// One algorithm, by move or by line, with its picture, its idea and its source.
import { LESSONS, hasEnded, timelineOf } from "../lessons/index.js";
import { html } from "../parts/html.js";
import { LISTINGS, listing } from "../parts/listing.js";
import { solvedHeading, startHeading, stepHeading } from "../parts/words.js";
import { towerOf } from "../state/setting.js";
import { decidingLine, ideaPanel, lessonNumberings, sentenceAt } from "./lesson.js";
import { lastStepOfTower, steppingActions, toEnd, toNextMoveOrEnd } from "./stepping.js";

/** @import { Recursion } from "../algorithms/recursive.js" */

const toMoveBefore = steppingActions(lastStepOfTower).back;

/** @type {Numbering} */
const PYTHON_NUMBERING = { where: "Python", isCalled: true, numbers: [1, 2, 3] };

const PEG_NUMBERS = "The Python calls the pegs 1, 2 and 3, as the board shows below their names.";

/** @type {(state: State, index: number) => Partial<State> | null} */
function atStop(state, index) {
  const place = timelineOf(state).placeOf(index);
  return place && { ...place, playing: false };
}

/** @type {(byMove: Action, lines: number) => Action} */
const byMoveOrLine = (byMove, lines) => (state, value) =>
  state.by === "line" ? atStop(state, timelineOf(state).indexOf(state) + lines) : byMove(state, value);

/**
 * Goes on until a call has returned or a disk has moved, without stopping inside a deeper call.
 * @type {Action}
 */
function stepOver(state) {
  if (state.algorithm !== "recursive" || hasEnded(state)) return null;
  const timeline = timelineOf(state);
  const stops = /** @type {Stop<Recursion>[]} */ (timeline.stops);
  const start = timeline.indexOf(state);
  const depth = stops[start].variables.frames.length;
  const end = stops.findIndex(
    ({ line, variables }, index) => index > start && variables.frames.length <= depth && !line.startsWith("call"),
  );
  return { ...atStop(state, end), steppedOverFrom: [...state.steppedOverFrom, start] };
}

/** @type {Action} */
function back(state) {
  const start = state.steppedOverFrom.at(-1);
  if (start === undefined) return byMoveOrLine(toMoveBefore, -1)(state, "");
  return { ...atStop(state, start), steppedOverFrom: state.steppedOverFrom.slice(0, -1) };
}

/** @type {(state: State, stop: Stop<unknown>) => string} */
const markedLine = (state, stop) => (state.by === "move" ? decidingLine(state, stop) : stop.line);

/** @type {(state: State, line: string) => number} */
const rowOf = ({ algorithm, language }, line) =>
  LISTINGS[algorithm][language].findIndex((text) => text.includes(LESSONS[algorithm].solver.lines[line][language]));

/** What stands beside each row of the listing. @type {(state: State, stop: Stop<unknown>) => string[]} */
function valuesAt(state, stop) {
  /** @type {string[]} */
  const texts = [];
  for (const [line, value] of stop.line === "end" ? [] : LESSONS[state.algorithm].values(stop)) {
    if (!value) continue;
    const row = rowOf(state, line);
    texts[row] = texts[row] ? `${texts[row]}, ${value}` : String(value);
  }
  return texts;
}

/** @type {Record<string, number[]>} */
const knownWidths = {};

/** For each row, the length of the longest value that stands beside it in the whole run. @param {State} state */
function valueWidths(state) {
  const key = `${state.algorithm} ${state.disks} ${state.language}`;
  if (knownWidths[key]) return knownWidths[key];
  /** @type {number[]} */
  const widths = (knownWidths[key] = []);
  for (const stop of timelineOf(state).stops) {
    valuesAt(state, stop).forEach((text, row) => (widths[row] = Math.max(widths[row] ?? 0, text.length)));
  }
  return widths;
}

/** The source, with the lines that have just run and their values. @type {(state: State) => Markup} */
function codeTab(state) {
  const { algorithm, language, by, step } = state;
  const lesson = LESSONS[algorithm];
  const timeline = timelineOf(state);
  const index = timeline.indexOf(state);
  const here = timeline.stops[index];
  const since = by === "move" && here.move ? timeline.indexOfStep[step - 1] + 1 : index;
  const trail = timeline.stops.slice(since, index + 1).filter((stop) => lesson.leadsTo?.(stop, here) ?? true);
  const repeated = Object.keys(lesson.solver.lines).filter((line) => line !== "start" && line !== "end");
  const code = listing(LISTINGS[algorithm][language], {
    ran: trail.map(({ line }) => rowOf(state, line)),
    marked: rowOf(state, markedLine(state, here)),
    needed: repeated.map((line) => rowOf(state, line)),
    values: valuesAt(state, here),
    valueWidths: valueWidths(state),
  });
  // With the index in it, each stop has its own markup, and so its own run of the mark.
  return html`<div data-stop="${index}">${code}<p class="code-notes">${lesson.codeNotes[language]}
    ${language === "python" && PEG_NUMBERS}</p></div>`;
}

/** @type {(state: State) => Markup} */
function tabContent(state) {
  if (state.tab === "code") return codeTab(state);
  if (state.tab === "idea") return ideaPanel(state, "Move one disk at a time, and never onto a smaller disk.");
  return html`<div class="prose">${LESSONS[state.algorithm].proof(towerOf(state.disks))}</div>`;
}

/** @type {(state: State) => Markup} */
function headingBetweenMoves(state) {
  const { step, ahead, disks } = state;
  if (hasEnded(state)) return solvedHeading(step);
  if (step === 0) return ahead === 0 ? startHeading(towerOf(disks)) : html`Before step 1`;
  return step < lastStepOfTower(state) ? html`Between steps ${step} and ${step + 1}` : html`After the last step`;
}

/** @type {View} */
export const learnView = {
  lastStep: lastStepOfTower,

  actions: steppingActions(lastStepOfTower, {
    back,
    forward: byMoveOrLine(toNextMoveOrEnd, 1),
    last: toEnd,
    over: stepOver,
    by: (_, by) => (by === "line" ? { by, tab: "code" } : { by: "move" }),
    tab: (_, tab) =>
      tab === "idea" || tab === "proof" ? { tab } : { tab: "code", language: /** @type {Language} */ (tab) },
  }),

  show(state) {
    const lesson = LESSONS[state.algorithm];
    const tower = towerOf(state.disks);
    const stop = timelineOf(state).at(state.step, state.ahead);
    const showsPython = state.tab === "code" && state.language === "python";
    return {
      position: stop.position,
      arrow: stop.move,
      numberings: [...lessonNumberings(state, stop), ...(showsPython ? [PYTHON_NUMBERING] : [])],
      ...lesson.marks?.(stop),
      heading: stop.move ? stepHeading(state.step, lastStepOfTower(state), stop.move) : headingBetweenMoves(state),
      sentence: sentenceAt(state, stop, markedLine(state, stop)),
      panels: { picture: lesson.picture(stop, tower, state.language), reading: tabContent(state) },
    };
  },
};
