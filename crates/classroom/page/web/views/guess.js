// The page asks for each move before it explains it.
import { LESSONS, timelineOf } from "../lessons/index.js";
import { html } from "../parts/html.js";
import { moveName, stepHeading } from "../parts/words.js";
import { towerOf } from "../state/setting.js";
import { lastStepOfTower, steppingActions } from "./stepping.js";

const { first, back, seek } = steppingActions(lastStepOfTower);

/** @type {(state: State) => boolean} */
const isAsking = (state) => state.guess === null && state.step < lastStepOfTower(state);

/** @type {(guess: Move, answer?: Move) => boolean} */
const isRight = (guess, answer) => guess.from === answer?.from && guess.to === answer.to;

/** @type {(state: State, answer: Move) => Markup} */
function verdictOn(state, answer) {
  const { guess, step } = state;
  if (guess === null || guess === "shown") return stepHeading(step, lastStepOfTower(state), answer);
  if (isRight(guess, answer)) return html`<b class="good">✓ Right:</b> ${moveName(answer)}`;
  return html`<b class="bad">✗ No,</b> it is ${moveName(answer)}`;
}

/** @type {(state: State, answer?: Move) => Markup} */
function scoreLine(state, answer) {
  const { guess, score, step } = state;
  const parts = [];
  if (score.asked > 0) parts.push(html`<b>${score.right} of ${score.asked} right.</b> `);
  if (guess !== null && guess !== "shown" && !isRight(guess, answer)) {
    const fault = guess.disk === answer?.disk ? "the right disk, but the wrong peg" : "legal, but the wrong disk";
    parts.push(html`You chose ${moveName(guess)}: ${fault}. `);
  }
  if (isAsking(state)) parts.push("Make your guess on the board: drag a disk, or tap two pegs.");
  else if (step < lastStepOfTower(state)) parts.push("Press Next, or just make the next move.");
  else parts.push("That was the last move.");
  return html`<p class="score">${parts}</p>`;
}

/** @type {Action} */
function answerOrAsk(state) {
  if (isAsking(state)) return { step: state.step + 1, guess: "shown" };
  return state.step < lastStepOfTower(state) ? { guess: null } : null;
}

/** @type {View} */
export const guessView = {
  lastStep: lastStepOfTower,

  // Nothing plays here, so Space goes on too.
  actions: { first, back, seek, forward: answerOrAsk, play: answerOrAsk },

  movable: (state) => (state.step < lastStepOfTower(state) ? timelineOf(state).at(state.step).position : null),

  onMove(state, guess) {
    const step = state.step + 1;
    const right = state.score.right + Number(isRight(guess, timelineOf(state).at(step).move));
    return { step, guess, score: { right, asked: state.score.asked + 1 } };
  },

  show(state) {
    const lesson = LESSONS[state.algorithm];
    const tower = towerOf(state.disks);
    const stop = timelineOf(state).at(state.step, isAsking(state) ? 1 : 0);
    const { position, move } = stop;
    return {
      position,
      arrow: move,
      heading: move
        ? verdictOn(state, move)
        : html`What is step ${state.step + 1} of ${lastStepOfTower(state)}? Move a disk.`,
      sentence: move ? lesson.sentence(stop) : lesson.question(stop),
      panels: {
        picture: lesson.picture(stop, tower, state.language),
        reading: html`${scoreLine(state, move)}${lesson.idea}`,
        answer: html`${isAsking(state) ? "Show me" : "Next"}`,
      },
    };
  },
};
