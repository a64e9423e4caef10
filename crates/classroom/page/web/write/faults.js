// What went wrong with the student's function, and what to look at.
import { html } from "../parts/html.js";
import { counted, diskName, pegName, refusal } from "../parts/words.js";
import { isLegal, topDisk } from "../puzzle/rules.js";
import { labels } from "../state/setting.js";
import { RUN_LIMITS } from "./worker.js";

const BASE_CASE_ADVICE = "Is there a base case, and does n get smaller in each call?";

/** Habits from other languages, and what JavaScript wants in their place. @type {[RegExp, Markup][]} */
const HABITS = [
  [/^\s*def\b/, html`This is Python. JavaScript begins with <code>function moveTower(n, start, goal, spare) {</code>.`],
  [/^\s*#/, html`A comment begins with <code>//</code>.`],
  [/\belif\b/, html`Write <code>else if</code> for <code>elif</code>.`],
  [/\bin range\b/, html`Write a loop as <code>for (let k = 0; k &lt; n; k++) { … }</code>.`],
  [/^\s*(if|else|while)\b.*:/, html`Use brackets and braces, and no colon: <code>if (n > 0) { … }</code>.`],
  [/\b(and|or|not)\b/, html`Write <code>&amp;&amp;</code>, <code>||</code> and <code>!</code> for and, or and not.`],
  [/\b(int|void|char|String) \w/, html`JavaScript has no type names. Write <code>function</code> or <code>let</code>.`],
  [/\b(print|System)\b/, html`To move a disk, call <code>moveDisk</code>. To print, call <code>console.log</code>.`],
  [/\b(move_disk|move_tower)\b/, html`Here the names are <code>moveDisk</code> and <code>moveTower</code>.`],
];

/** @type {(value: unknown) => Markup} */
const valueText = (value) =>
  html`<code><bdi>${typeof value === "string" ? `"${value.slice(0, 20)}"` : String(value)}</bdi></code>`;

/**
 * Why the arguments of `moveDisk` are no move at all, if they are not.
 * @type {(values: unknown[], n: number) => Markup | undefined}
 */
export function argumentFault(values, n) {
  const [disk, ...pegs] = values;
  if (values.length !== 3) {
    return html`<code>moveDisk</code> got ${counted(values.length, "argument")}. It needs three: the disk, from and to.`;
  }
  if (typeof disk !== "number" || !Number.isInteger(disk) || disk < 1 || disk > n) {
    const advice =
      typeof disk === "number" && disk < 1
        ? BASE_CASE_ADVICE
        : "The first argument is the disk’s number, and the pegs follow.";
    return html`there is no disk ${valueText(disk)}. ${advice}`;
  }
  const unknown = pegs.findIndex((peg) => !labels.some((label) => label === peg));
  if (unknown < 0) return undefined;
  const advice =
    pegs[unknown] === undefined
      ? html`Does every call of <code>moveTower</code> pass all four arguments?`
      : "Use the pegs that your function was given.";
  return html`there is no peg ${valueText(pegs[unknown])}. ${advice}`;
}

/**
 * Why a move is illegal, if it is.
 * @type {(position: Position, move: Move) => Markup | undefined}
 */
export function moveFault(position, { disk, from, to }) {
  const [peg, top] = [position[disk - 1], topDisk(position, from)];
  if (peg !== from) return html`${diskName(disk)} is on ${pegName(peg)}, not on ${pegName(from)}.`;
  if (top !== disk)
    return html`${diskName(disk)} cannot leave ${pegName(from)} while ${diskName(top)} is on top of it.`;
  if (!isLegal(position, from, to)) return refusal(position, from, to);
}

/**
 * Why the position at the end is not the goal, if it is not.
 * @type {(position: Position, goal: Peg, moves: number) => Markup | undefined}
 */
export function endFault(position, goal, moves) {
  const disk = position.findLastIndex((peg) => peg !== goal) + 1;
  if (disk === 0) return undefined;
  if (moves === 0) {
    return html`It returned without calling the page’s <code>moveDisk</code>. Only that moves a disk: printing does not.
      If the call is there, check the condition before it.`;
  }
  return html`It returned after ${counted(moves, "move")}, but ${diskName(disk)} is on ${pegName(position[disk - 1])}, not
    on the goal, ${pegName(goal)}.`;
}

/**
 * What to try after an error in a line of code.
 * @type {(text: string, codeLine: string) => Markup | undefined}
 */
function errorAdvice(text, codeLine) {
  const isSyntax = text.includes("SyntaxError");
  if (!isSyntax && !text.includes("ReferenceError")) return undefined;
  const withoutComment = codeLine.split("//")[0];
  const habit = HABITS.find(([sign]) => sign.test(withoutComment));
  if (habit) return habit[1];
  return isSyntax
    ? html`Check the spelling, and that every <code>(</code> and <code>{</code> is closed.`
    : html`Check the spelling, and the names of your parameters. A new variable needs <code>let</code>.`;
}

/** @type {(error: {text: string, line: number}, code: string) => Markup} */
export function errorFault({ text, line }, code) {
  // Each browser has its own words for a call stack that is full.
  if (/call stack|too much recursion/i.test(text)) return html`The recursion never ends. ${BASE_CASE_ADVICE}`;
  const place = line > 0 && `Line ${line}: `;
  const message = text
    .replace(/^Uncaught /, "")
    .replace(/\.$/, "")
    .slice(0, 120);
  return html`${place}${message}. ${errorAdvice(text, code.split("\n")[line - 1] ?? "")}`;
}

export const RUN_FAULTS = {
  missing: html`There is no function named <code>moveTower</code>. Keep that name, since the page calls it.`,
  stuck: html`It made no move for ${RUN_LIMITS.seconds} seconds, so it was stopped. Is there a loop that never ends?`,
  endless: html`It was stopped after ${RUN_LIMITS.moves} moves. Is there a loop or a recursion that never ends?`,
};
