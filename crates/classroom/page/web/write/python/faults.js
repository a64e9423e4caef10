// What went wrong in a case of the lab. It gives facts, and guesses at no cause.
import { html } from "../../parts/html.js";
import { counted } from "../../parts/words.js";
import { afterMoves } from "../../puzzle/rules.js";
import { whyIllegal } from "../illegal.js";
import { CASE_SECONDS, wholeNumbers } from "./judge.js";
import { asMove, labMoveName, labPegName } from "./moves.js";

/** @import { Result } from "./judge.js" */

const LONGEST_VALUE = 400;

/** @type {(text: string) => Markup} */
const value = (text) => html`<code>${text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text}</code>`;

/** The channel puts blanks between values, and Python puts commas. @param {string} values */
const listed = (values) => value(/^[-+\w. ]*$/.test(values) ? values.replaceAll(" ", ", ") : values);

/** @type {[error: RegExp, advice: string][]} */
const ADVICE = [
  [/^RecursionError/, "Is there a chain of calls that never ends, or that is too long?"],
  [/^ModuleNotFoundError/, "An exercise can use Python’s standard library, but no other file."],
  [/^EOFError/, "The lab passes the arguments to your function, so there is nothing to read."],
  [
    /^OverflowError.*(ssize_t|index-sized|too many items|C long|repeated \w+ is too long)/,
    `The browser’s Python has 32 bits, so here a length must be less than 2^31. An installed Python allows up to
      2^63, so this may fail only here. To be safe in both, calculate with the number itself.`,
  ],
];

/** @type {(error: NonNullable<CaseReport["error"]>) => Markup} */
function errorFault({ text, line }) {
  if (text.startsWith("NotImplementedError: TODO")) {
    return html`It reached line ${line}, which is the starter’s line with TODO. Take that line out.`;
  }
  const advice = ADVICE.find(([pattern]) => pattern.test(text))?.[1];
  return html`${line && `Line ${line}: `}<code>${text}</code>${advice && `. ${advice}`}`;
}

/**
 * Why the function did not return.
 * @type {(exercise: LabExercise, result: Result) => Markup}
 */
function endingFault(exercise, { report, moves, missing, isReached }) {
  if (report.error) return errorFault(report.error);
  if (missing) return html`It has no function <code>${missing}</code> with the starter’s parameters.`;
  if (!isReached) return html`It passed a limit before <code>${exercise.function}</code> had started.`;
  switch (report.ending) {
    case "time":
      return html`It had not ended after ${CASE_SECONDS} seconds, so it was stopped. Is there a loop that never ends,
        or that has far too much to do?`;
    case "moves":
      return html`It had not returned after ${moves.length} moves, so it was stopped.`;
    case "output":
      return html`It printed far too much, so it was stopped.`;
    case "memory":
      return html`It ran out of memory. Is there a list that grows without end, or that is far too large?`;
    case "crash":
      return html`Python ran out of room, or was told to end. Is there a recursion that never ends?`;
    default:
      return html`The program ended before <code>${exercise.function}</code> returned.`;
  }
}

/** @type {(exercise: LabExercise, result: Result) => Markup} */
export function answerFault(exercise, result) {
  const { returned, given } = result;
  if (returned === undefined) return endingFault(exercise, result);
  const names = exercise.outputs.length > 0 && ` (${exercise.outputs.join(", ")})`;
  const advice =
    (returned === "None" && html`The function must end with <code>return</code>. Printing is not enough.`) ||
    (!wholeNumbers(returned) && html`The function must return whole numbers.`);
  return html`It returned ${returned ? listed(returned) : "no values"}, and the right answer is
    ${listed(given.expected.join(" "))}${names}. ${advice}`;
}

/** @type {(values: string, tower: Tower, before: Move[]) => Markup} */
function wrongMove(values, tower, before) {
  const move = asMove(values, tower);
  if (!move) {
    return html`calls <code>move_disk</code> with ${listed(values)}, which is not a disk of this tower and two pegs.`;
  }
  const illegal = whyIllegal(afterMoves(tower, before), move, labPegName);
  return html`moves ${labMoveName(move)}, ${illegal ? html`but ${illegal}` : "which is legal but wasted."}`;
}

/**
 * @param {LabExercise} exercise
 * @param {Result} result
 * @param {Tower} tower
 * @param {Move[]} before The right moves that it made first.
 */
export function movesFault(exercise, result, tower, before) {
  const [made, expected] = [result.moves[before.length], result.given.expected[before.length]];
  const due = asMove(expected ?? "", tower);
  const advice = due ? html`The right move is ${labMoveName(due)}.` : html`It should have stopped.`;
  const ending = result.returned === undefined && endingFault(exercise, result);

  if (made !== undefined) {
    return html`Step ${before.length + 1} ${wrongMove(made, tower, before)} ${advice}
      ${ending && html`<span class="aside">Later: ${ending}</span>`}`;
  }
  if (ending) return ending;
  if (before.length === 0) return html`It returned without a call of <code>move_disk</code>. ${advice}`;
  return html`It returned after ${counted(before.length, "move")}, with the tower unfinished. ${advice}`;
}
