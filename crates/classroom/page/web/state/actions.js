// What the controls do that every view has. A view adds its own.
import { hasEnded, timelineOf } from "../lessons/index.js";
import { html } from "../parts/html.js";
import { diskName, refusal } from "../parts/words.js";
import { MOST_DISKS, isLegal, topDisk } from "../puzzle/rules.js";
import { VIEWS } from "../views/index.js";

const SPEEDS = { least: 0.25, most: 32 };

/** A round of Guess is for one algorithm and one size. Another view would show its answers. */
const NEW_ROUND = { guess: null, answers: "" };

/** @type {(disks: number) => Partial<State> | null} */
const withDisks = (disks) =>
  disks < 1 || disks > MOST_DISKS ? null : { ...NEW_ROUND, disks, step: 0, ahead: 0, playing: false };

/**
 * The step, or the end, carries over to another view or algorithm, unless that would leave nothing to guess.
 * @type {(state: State, change: Partial<State>) => Partial<State>}
 */
function arriving(state, change) {
  const next = { ...state, ...change };
  const keepsEnd = [state, next].every(({ view }) => view === "learn" || view === "all") && hasEnded(state);
  const ahead = keepsEnd ? timelineOf(next).end.ahead : 0;
  const isOver = next.view === "guess" && next.step >= VIEWS.guess.lastStep(next);
  return {
    ...change,
    ahead,
    ...((next.algorithm !== state.algorithm || next.view !== state.view) && NEW_ROUND),
    // The steps of the student's own function are not those of an algorithm.
    ...(state.view === "write" && next.view !== "write" && { step: 0 }),
    ...(isOver && { ...NEW_ROUND, step: 0 }),
  };
}

/** @type {(state: State) => boolean} */
const isDark = ({ theme }) =>
  theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : theme === "dark";

/** The student tries a move. @type {(state: State, from: Peg, to: Peg) => Partial<State> | null} */
function attempt(state, from, to) {
  const view = VIEWS[state.view];
  const position = view.movable?.(state);
  if (!position || !view.onMove) return null;
  const disk = topDisk(position, from);
  if (from === to && disk !== Infinity) return { notice: { text: html`${diskName(disk)} is back where it was.` } };
  if (!isLegal(position, from, to))
    return { notice: { text: html`<b>Not allowed:</b> ${refusal(position, from, to)}` } };
  return view.onMove(state, { disk, from, to });
}

/** @type {Record<string, Action>} */
const SHARED_ACTIONS = {
  view: (state, view) =>
    arriving(state, {
      view: /** @type {ViewName} */ (view),
      guess: null,
      playing: false,
    }),
  algorithm: (state, algorithm) => arriving(state, { algorithm: /** @type {AlgorithmName} */ (algorithm) }),
  fewerDisks: (state) => withDisks(state.disks - 1),
  moreDisks: (state) => withDisks(state.disks + 1),
  slower: ({ speed }) => (speed > SPEEDS.least ? { speed: speed / 2 } : null),
  faster: ({ speed }) => (speed < SPEEDS.most ? { speed: speed * 2 } : null),
  theme: (state) => ({ theme: isDark(state) ? "light" : "dark" }),

  /** The first tap lifts a disk, and the second puts it down. */
  tap(state, value) {
    const peg = Number(value);
    const position = VIEWS[state.view].movable?.(state);
    if (!position) return null;
    if (state.held !== null || !position.includes(peg)) return attempt(state, state.held ?? peg, peg);
    const text = html`You hold ${diskName(topDisk(position, peg))}. Choose a peg for it.`;
    // While a guess is being made, the question stays on the screen.
    return state.view === "guess" ? { held: peg, guess: null } : { held: peg, notice: { text } };
  },
  drop: (state, pegs) => attempt(state, Number(pegs[0]), Number(pegs[1])),
  putDown: (state) => (state.held === null ? null : attempt(state, state.held, state.held)),
};

/**
 * Undefined if this view has no such action.
 * @type {(state: State, name: string) => Action | undefined}
 */
export const actionNamed = (state, name) => VIEWS[state.view].actions[name] ?? SHARED_ACTIONS[name];
