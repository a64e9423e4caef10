// One algorithm, by move or by line, with its picture, its idea and its source.
import { LESSONS, timelineOf } from "../lessons/index.js";
import { html } from "../parts/html.js";
import { LISTINGS, listing } from "../parts/listing.js";
import { startHeading, stepHeading } from "../parts/words.js";
import { towerOf } from "../state/setting.js";
import { lastStepOfTower, steppingActions } from "./stepping.js";

/** @import { Recursion } from "../algorithms/recursive.js" */

const BY_MOVE = steppingActions(lastStepOfTower);

/** @type {(state: State, index: number) => Partial<State> | null} */
function atStop(state, index) {
  const place = timelineOf(state).placeOf(index);
  return place && { ...place, playing: false };
}

/** @type {(byMove: Action, lines: number) => Action} */
const byMoveOrLine = (byMove, lines) => (state, value) =>
  state.by === "line" ? atStop(state, timelineOf(state).indexOf(state) + lines) : byMove(state, value);

/**
 * Goes on until a disk or the block has moved, without stopping inside a deeper call.
 * @type {Action}
 */
function stepOver(state) {
  if (state.algorithm !== "recursive") return null;
  const timeline = timelineOf(state);
  const stops = /** @type {Stop<Recursion>[]} */ (timeline.stops);
  const here = stops[timeline.indexOf(state)];
  const depth = here.variables.frames.length;
  return atStop(
    state,
    stops.findIndex(({ step, variables }) => step > here.step && variables.frames.length <= depth),
  );
}

/** The source, with the lines that have just run and their values. @type {(state: State) => Markup} */
function codeTab(state) {
  const { algorithm, language, by, step } = state;
  const lesson = LESSONS[algorithm];
  const source = LISTINGS[algorithm][language];
  /** @type {(line: string) => number} */
  const rowOf = (line) => source.findIndex((text) => text.includes(lesson.solver.lines[line][language]));

  const timeline = timelineOf(state);
  const index = timeline.indexOf(state);
  const here = timeline.stops[index];
  const isWholeMove = by === "move" && here.move;
  const since = isWholeMove ? timeline.indexOfStep[step - 1] + 1 : index;
  const trail = timeline.stops.slice(since, index + 1).filter((stop) => lesson.leadsTo?.(stop, here) ?? true);
  const known = lesson.values(here).filter(([, value]) => value !== undefined && value !== false);
  const code = listing(source, {
    ran: trail.map(({ line }) => rowOf(line)),
    marked: rowOf((isWholeMove && lesson.decidingLine?.(here)) || here.line),
    values: known.map(([line, value]) => ({ row: rowOf(line), text: String(value) })),
  });
  // With the index in it, each stop has its own markup, and so its own run of the mark.
  return html`<div data-stop="${index}">${code}</div><p class="code-notes">${lesson.codeNotes[language]}</p>`;
}

/** @type {(state: State) => Markup} */
function tabContent(state) {
  const lesson = LESSONS[state.algorithm];
  if (state.tab === "code") return codeTab(state);
  if (state.tab === "proof") return lesson.proof(towerOf(state.disks));
  return html`<p class="aside">The rules: move one disk at a time, and never onto a smaller disk.</p>${lesson.idea}
    <p class="aside"><b>Next</b> makes one move. Choose <b>by line</b> to follow the code one line at a time.</p>`;
}

/** @type {(state: State) => Markup} */
function headingBetweenMoves(state) {
  const { step, ahead, disks } = state;
  if (step === 0) return ahead === 0 ? startHeading(towerOf(disks)) : html`Before step 1`;
  return step < lastStepOfTower(state) ? html`Between steps ${step} and ${step + 1}` : html`After the last step`;
}

/** @type {View} */
export const learnView = {
  lastStep: lastStepOfTower,

  actions: steppingActions(lastStepOfTower, {
    back: byMoveOrLine(BY_MOVE.back, -1),
    forward: byMoveOrLine(BY_MOVE.forward, 1),
    over: stepOver,
    by: (_, by) => (by === "line" ? { by, tab: "code" } : { by: "move" }),
    tab: (_, tab) =>
      tab === "idea" || tab === "proof" ? { tab } : { tab: "code", language: /** @type {Language} */ (tab) },
  }),

  show(state) {
    const lesson = LESSONS[state.algorithm];
    const tower = towerOf(state.disks);
    const stop = timelineOf(state).at(state.step, state.ahead);
    return {
      position: stop.position,
      arrow: stop.move,
      ...lesson.marks?.(stop),
      heading: stop.move ? stepHeading(state.step, lastStepOfTower(state), stop.move) : headingBetweenMoves(state),
      sentence: lesson.sentence(stop),
      panels: { picture: lesson.picture(stop, tower, state.language), reading: tabContent(state) },
    };
  },
};
