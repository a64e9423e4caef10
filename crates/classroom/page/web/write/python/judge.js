// Judges a lab exercise by the rules of `hanoi lab run`. It compares a driver's lines with the expected
// ones, and knows nothing of any task. It uses nothing of the page, so a test can run it under Node.js.

/** The time for one case, as in a terminal. */
export const CASE_SECONDS = 2;

/**
 * One case, judged.
 * @typedef {object} Result
 * @property {LabCase} given
 * @property {CaseReport} report
 * @property {string[]} moves The arguments of each call of `move_disk`.
 * @property {number} rightMoves How many of the first moves are the expected ones.
 * @property {number} depth The most calls that were open at once.
 * @property {string | undefined} returned The values that the function returned, if it did.
 * @property {boolean} hasPassed
 * @property {boolean} isReached Whether the function started, or cannot since the file does not compile.
 * @property {string | undefined} missing A function that the file lacks.
 */

/**
 * @typedef {object} Judgement
 * @property {"passed" | "not started" | "failed" | "unclear" | "recursion"} verdict
 * @property {Result[]} results As far as the first case that fails.
 * @property {boolean} [failsOnlyForZero]
 * @property {[Result, Result]} [deeper] The two cases that show a recursion.
 */

/** @param {string} text */
const wordsOf = (text) => text.split(/\s+/).filter(Boolean);

/** @type {(code: string, starter: string) => boolean} */
export const isBegun = (code, starter) => wordsOf(code).join(" ") !== wordsOf(starter).join(" ");

/** Python may give `7.0` for 7. @type {(word: string) => bigint | undefined} */
function wholeNumber(word) {
  if (/^-?\d+$/.test(word)) return BigInt(word);
  return Number.isInteger(Number(word)) ? BigInt(Number(word)) : undefined;
}

/** The values on a line of the channel, if they are all whole numbers. @param {string} values */
export function wholeNumbers(values) {
  const numbers = wordsOf(values).map(wholeNumber);
  return numbers.every((number) => number !== undefined) ? numbers : undefined;
}

/** @type {(values: string, expected: string | undefined) => boolean} */
const isSame = (values, expected) => expected !== undefined && wholeNumbers(values)?.join(" ") === expected;

/** @type {(exercise: LabExercise, given: LabCase, report: CaseReport) => Result} */
function judgeCase(exercise, given, report) {
  /** @param {string} kind */
  const sent = (kind) => report.channel.flatMap((line) => (line.startsWith(kind) ? line.slice(kind.length) : []));
  const moves = sent("move ");
  const returned = report.ending === "finished" ? sent("return ")[0] : undefined;

  const firstWrong = moves.findIndex((move, index) => !isSame(move, given.expected[index]));
  const rightMoves = firstWrong < 0 ? moves.length : firstWrong;
  const hasAllMoves = firstWrong < 0 && moves.length === given.expected.length;
  const hasPassed =
    returned !== undefined && (exercise.makes_moves ? hasAllMoves : isSame(returned, given.expected.join(" ")));
  // After a breakdown, the channel is lost.
  const isReached = report.isLost || ["call", "uncompiled", "return"].some((kind) => sent(kind).length > 0);
  const [depth, missing] = [Number(sent("depth ")[0] ?? 0), sent("missing ")[0]];
  return { given, report, moves, rightMoves, depth, returned, hasPassed, isReached, missing };
}

/**
 * A recursion's calls go deeper with the largest tower than with the middle one.
 * @type {(results: Result[]) => [Result, Result] | undefined}
 */
function signOfRecursion(results) {
  const [middle, last] = [results[Math.floor(results.length / 2)], results[results.length - 1]];
  return last.depth > middle.depth + 1 ? [middle, last] : undefined;
}

/** @typedef {(given: LabCase) => Promise<Result>} Try */

/** @type {(cases: LabCase[], tryCase: Try) => Promise<Result[]>} */
async function untilOneFails(cases, tryCase) {
  const results = [];
  for (const given of cases) {
    results.push(await tryCase(given));
    if (!results[results.length - 1].hasPassed) break;
  }
  return results;
}

/** @type {(exercise: LabExercise, tryCase: Try) => Promise<Judgement>} */
async function judgeRoute({ cases, forbids_recursion }, tryCase) {
  const results = await untilOneFails(cases, tryCase);
  const last = results[results.length - 1];
  if (last.hasPassed) {
    const deeper = forbids_recursion ? signOfRecursion(results) : undefined;
    return { verdict: deeper ? "recursion" : "passed", results, deeper };
  }
  if (!last.isReached) return { verdict: "unclear", results };
  const isZero = last.given === cases[0] && last.given.input === "0" && cases.length > 2;
  const rest = isZero ? await untilOneFails(cases.slice(1), tryCase) : [];
  return { verdict: "failed", results, failsOnlyForZero: rest.at(-1)?.hasPassed };
}

/**
 * Tries the route through the program's main part, and then the function alone if that leaves any doubt.
 * @param {LabExercise} exercise
 * @param {string} code
 * @param {(request: CaseRequest) => CaseReport | Promise<CaseReport>} runCase
 * @returns {Promise<Judgement>}
 */
export async function judge(exercise, code, runCase) {
  if (!isBegun(code, exercise.starter) || !code.trim()) return { verdict: "not started", results: [] };
  const program = { driver: exercise.driver, file: exercise.file, function: exercise.function, code };
  /** @param {CaseRequest["route"]} route */
  const by = (route) =>
    judgeRoute(exercise, async (given) => judgeCase(exercise, given, await runCase({ ...program, ...given, route })));

  const first = await by("through main");
  const isAtALimit = ["time", "output"].includes(first.results[first.results.length - 1].report.ending);
  if (first.verdict !== "unclear" && !isAtALimit) return first;
  const alone = await by("alone");
  const comesFurther = alone.verdict !== "failed" || alone.results.length > first.results.length;
  return alone.verdict !== "unclear" && comesFurther ? alone : first;
}
