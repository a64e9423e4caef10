// The page asks for each move before it explains it.
import { LESSONS, hasEnded, timelineOf } from "../lessons/index.js";
import { html } from "../parts/html.js";
import { moveName, stepHeading } from "../parts/words.js";
import { towerOf } from "../state/setting.js";
import { decidingLine, ideaPanel, lessonNumberings, sentenceAt } from "./lesson.js";
import { lastStepOfTower, steppingActions, toEnd } from "./stepping.js";

const stepping = steppingActions(lastStepOfTower);

/**
 * A score counts the guesses of one run through the moves, so a jump begins a new one.
 * @type {(jump: Action) => Action}
 */
const withNewScore = (jump) => (state, value) => {
  const change = jump(state, value);
  return change && { ...change, answers: "" };
};

/** The letters of `answers`. */
const [RIGHT, WRONG, SHOWN, NOT_ASKED] = "rws-";

/** @type {(state: State) => boolean} */
const isAsking = (state) => state.guess === null && state.step < lastStepOfTower(state);

/** @type {(guess: Move, answer?: Move) => boolean} */
const isRight = (guess, answer) => guess.from === answer?.from && guess.to === answer.to;

/**
 * Goes to the next step. Only the first answer to it counts, since the student has then seen the move.
 * @type {(state: State, guess: Move | "shown", letter: string) => Partial<State>}
 */
function answered({ step, answers }, guess, letter) {
  const letters = [...answers.padEnd(step + 1, NOT_ASKED)];
  if (letters[step] === NOT_ASKED) letters[step] = letter;
  return { step: step + 1, guess, answers: letters.join("") };
}

/** @type {(state: State) => Markup} */
function score({ answers }) {
  const count = (/** @type {string} */ letter) => [...answers].filter((each) => each === letter).length;
  return html`${count(RIGHT)} of ${count(RIGHT) + count(WRONG)} right`;
}

/** @type {(state: State, answer?: Move) => Markup} */
function heading(state, answer) {
  const { guess, step } = state;
  if (hasEnded(state)) return html`<b class="good">✓ Solved,</b> with ${score(state)}`;
  if (!answer) return html`What is step ${step + 1} of ${lastStepOfTower(state)}? Move a disk.`;
  if (guess === null || guess === "shown") return stepHeading(step, lastStepOfTower(state), answer);
  if (isRight(guess, answer)) return html`<b class="good">✓ Right:</b> ${moveName(answer)}`;
  return html`<b class="bad">✗ No,</b> it is ${moveName(answer)}`;
}

/** @type {(state: State, answer?: Move) => Markup | false} */
function mistake({ guess }, answer) {
  if (!answer || guess === null || guess === "shown" || isRight(guess, answer)) return false;
  return html`You chose ${moveName(guess)}: the wrong ${guess.disk === answer.disk ? "peg" : "disk"}. `;
}

/** @type {Action} */
function answerOrAsk(state) {
  if (isAsking(state)) return answered(state, "shown", SHOWN);
  return state.step < lastStepOfTower(state) ? { guess: null } : toEnd(state, "");
}

/** @type {Action} */
const newRound = ({ step, answers }) => (step > 0 || answers ? { step: 0, ahead: 0, guess: null, answers: "" } : null);

/** @type {View} */
export const guessView = {
  lastStep: lastStepOfTower,

  // Nothing plays here, so Space goes on too.
  actions: {
    first: newRound,
    back: withNewScore(stepping.back),
    seek: withNewScore(stepping.seek),
    forward: answerOrAsk,
    play: answerOrAsk,
  },

  movable: (state) => (state.step < lastStepOfTower(state) ? timelineOf(state).at(state.step).position : null),

  onMove: (state, guess) =>
    answered(state, guess, isRight(guess, timelineOf(state).at(state.step + 1).move) ? RIGHT : WRONG),

  show(state) {
    const lesson = LESSONS[state.algorithm];
    const tower = towerOf(state.disks);
    const timeline = timelineOf(state);
    const stop = hasEnded(state)
      ? timeline.at(state.step, state.ahead)
      : timeline.at(state.step, isAsking(state) ? 1 : 0);
    const { position, move } = stop;
    return {
      position,
      arrow: move,
      numberings: lessonNumberings(state, stop),
      heading: heading(state, move),
      sentence: isAsking(state)
        ? lesson.question(stop)
        : html`${mistake(state, move)}${sentenceAt(state, stop, decidingLine(state, stop))}`,
      panels: {
        picture: lesson.picture(stop, tower, state.language),
        reading: ideaPanel(state, "To guess, drag a disk or tap two pegs."),
        answer: html`${isAsking(state) ? "Show me" : "Next"}`,
        score: score(state),
      },
    };
  },
};
