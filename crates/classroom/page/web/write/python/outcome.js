// Turns the judgement on a lab exercise into what the page shows.
import { html } from "../../parts/html.js";
import { counted } from "../../parts/words.js";
import { answerFault, movesFault } from "./faults.js";
import { asMove, labTower } from "./moves.js";
import { pastedIn } from "./pasted.js";

/** @import { Judgement, Result } from "./judge.js" */

/** @type {(exercise: LabExercise, given: LabCase) => string} */
function caseName({ makes_moves, inputs }, { numbers, input }) {
  if (makes_moves) return counted(Number(numbers[0]), "disk");
  if (inputs.length === numbers.length) return inputs.map((name, index) => `${name} = ${numbers[index]}`).join(", ");
  // The function gets numbers where the program reads letters.
  return `the input ${input}${input === numbers.join(" ") ? "" : ` (${numbers.join(", ")})`}`;
}

/** @type {(exercise: LabExercise, result: Result) => Trial} */
function trialOf(exercise, result) {
  const { report, given, rightMoves, hasPassed } = result;
  const { printed, callsAtMove, callsAtEnd } = report;
  if (!exercise.makes_moves) {
    const fault = hasPassed ? undefined : answerFault(exercise, result);
    return { moves: [], printed, fault, callsAt: [callsAtEnd, callsAtEnd] };
  }
  const tower = labTower(Number(given.numbers[0]));
  const moves = result.moves.slice(0, rightMoves).flatMap((values) => asMove(values, tower) ?? []);
  if (hasPassed) return { tower, moves, printed, callsAt: callsAtMove };

  const wrong = result.moves.at(rightMoves);
  return {
    tower,
    moves,
    printed,
    fault: movesFault(exercise, result, tower, moves),
    refused: asMove(wrong ?? "", tower),
    isWrongMove: wrong !== undefined,
    callsAt: wrong === undefined ? { ...callsAtMove, [rightMoves + 1]: callsAtEnd } : callsAtMove,
  };
}

/** @type {(exercise: LabExercise, deeper: [Result, Result]) => Markup} */
const recursionVerdict = (exercise, [fewer, more]) =>
  html`<b class="bad">The moves are right, but this exercise asks for a loop.</b> This is a recursion: with
    ${caseName(exercise, more.given)}, ${more.depth - fewer.depth} more calls are open at once than with
    ${caseName(exercise, fewer.given)}.`;

/** @type {(report: CaseReport) => Markup[]} */
const repeatedNotes = ({ repeated }) =>
  repeated.map(
    ({ name, lines }) =>
      html` <b><code>${name}</code> is defined more than once, on lines ${lines.join(" and ")}. Only the last one
        runs.</b>`,
  );

/** @type {(exercise: LabExercise, code: string, judgement: Judgement) => Outcome} */
export function outcomeOf(exercise, code, { verdict, results, deeper, failsOnlyForZero }) {
  const last = results.at(-1);
  if (!last) {
    const line = code.split("\n").findIndex((text) => text.includes("TODO")) + 1;
    const words = html`<b>Not started.</b> Write your code in place of the line with TODO.`;
    return { hasPassed: false, verdict: words, trials: [], line };
  }
  const trials = (exercise.makes_moves ? results : [last]).map((result) => trialOf(exercise, result));
  const notes = repeatedNotes(last.report);
  const name = caseName(exercise, last.given);
  const caption = exercise.makes_moves ? undefined : name;

  if (verdict === "passed") {
    const words = html`<b class="good">✓ It passes all ${counted(results.length, "case")}.</b>${notes}`;
    return { hasPassed: true, verdict: words, trials, caption, python: last.report.python };
  }
  if (deeper) return { hasPassed: false, verdict: html`${recursionVerdict(exercise, deeper)}${notes}`, trials };

  const { error, callsAtEnd } = last.report;
  const fault = trials[trials.length - 1].fault;
  // An error with no open call, such as one of syntax, has nothing to do with the case.
  if ((error && !callsAtEnd) || last.missing) {
    const pasted = last.report.channel.includes("uncompiled") && pastedIn(code);
    const words = html`<b class="bad">It cannot run.</b> ${answerFault(exercise, last)}${pasted && html`<br>${pasted}`}`;
    return { hasPassed: false, verdict: words, trials: [], line: error?.line };
  }
  const [second, largest] = [exercise.cases[1]?.input, exercise.cases.at(-1)?.input];
  const rest = failsOnlyForZero && ` It is right for ${second} to ${largest}${exercise.makes_moves ? " disks" : ""}.`;
  return {
    hasPassed: false,
    verdict: html`<b class="bad">It fails for ${name}.</b> ${fault}${rest}${notes}`,
    trials,
    caption,
  };
}
