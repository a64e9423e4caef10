// The student's own function, and its moves.
import { html } from "../parts/html.js";
import { counted, startHeading, stepHeading } from "../parts/words.js";
import { MOST_DISKS, afterMoves, oneTo, stepsFor } from "../puzzle/rules.js";
import { towerOf } from "../state/setting.js";
import { steppingActions } from "./stepping.js";

/** @type {(state: State) => Trial | undefined} */
const trialOf = ({ trials, disks }) => trials[disks - 1];

/** @type {(state: State) => number} */
const lastStepOfTrial = (state) => trialOf(state)?.moves.length ?? 0;

/**
 * What the state becomes when a run ends: the board plays the smallest tower that fails.
 * @type {(state: State, trials: Trial[]) => Partial<State>}
 */
export function afterRun(state, trials) {
  if (state.view !== "write") return { trials, running: false };
  const chosenDisks = state.chosenDisks ?? state.disks;
  const disks = trials.findIndex((trial) => trial.fault) + 1 || chosenDisks;
  return { trials, running: false, disks, chosenDisks, step: 0, playing: trials[disks - 1].moves.length > 0 };
}

/** @type {(state: State) => Markup} */
function overallVerdict({ trials, running }) {
  if (running) return html`Running…`;
  if (trials.length === 0) return html`Run tries your function on 1 to ${MOST_DISKS} disks.`;
  const failing = trials.findIndex((trial) => trial.fault);
  if (failing >= 0)
    return html`<b class="bad">It fails for ${counted(failing + 1, "disk")}.</b> ${trials[failing].fault}`;
  const works = html`<b class="good">It works for 1 to ${MOST_DISKS} disks.</b>`;
  const n = trials.findIndex(({ moves }, index) => moves.length > stepsFor(index + 1)) + 1;
  if (n === 0) return html`${works} It always takes the fewest moves.`;
  return html`${works} But for ${counted(n, "disk")} it takes ${trials[n - 1].moves.length} moves, and ${stepsFor(n)}
    would do.`;
}

/** @type {(state: State) => Markup} */
function trialSentence(state) {
  const trial = trialOf(state);
  if (state.running) return html`Running…`;
  if (!trial) {
    return state.trials.length > 0
      ? html`This size was not tried, since a smaller one did not end.`
      : html`Finish the JavaScript function, and press Run. Its moves are then played here.`;
  }
  if (state.step < trial.moves.length) return html`These are your function’s moves.`;
  return trial.fault ?? html`<b class="good">✓ Solved</b> in ${counted(trial.moves.length, "move")}.`;
}

/** @type {View} */
export const writeView = {
  lastStep: lastStepOfTrial,

  actions: steppingActions(lastStepOfTrial, {
    run: ({ running }) => (running ? null : { running: true, trials: [], playing: false }),
  }),

  show(state) {
    const tower = towerOf(state.disks);
    const { moves = [], printed = [], refused } = trialOf(state) ?? {};
    const move = moves[state.step - 1];
    const marks = oneTo(MOST_DISKS).map((n) => {
      const trial = state.trials[n - 1];
      if (!trial) return [`result-${n}`, html`<span role="img" aria-label="not tried">·</span>`];
      return [
        `result-${n}`,
        trial.fault
          ? html`<b class="bad" role="img" aria-label="fails">✗</b>`
          : html`<b class="good" role="img" aria-label="works">✓</b>`,
      ];
    });
    return {
      position: afterMoves(tower, moves.slice(0, state.step)),
      arrow: state.step === moves.length && refused ? { ...refused, isRefused: true } : move,
      heading: move ? stepHeading(state.step, moves.length, move) : startHeading(tower),
      sentence: trialSentence(state),
      panels: {
        ...Object.fromEntries(marks),
        verdict: overallVerdict(state),
        printed: html`${printed.join("\n")}`,
        "line-numbers": html`${oneTo(state.draft.split("\n").length).join("\n")}`,
      },
    };
  },
};
