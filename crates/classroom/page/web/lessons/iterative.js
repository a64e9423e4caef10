// The lesson on the explicit stack.
import { iterative } from "../algorithms/iterative.js";
import { html } from "../parts/html.js";
import { arrowed, chip, counted, diskName, fromTo, pegName } from "../parts/words.js";
import { oneTo } from "../puzzle/rules.js";

/** @import { Task, TaskStack } from "../algorithms/iterative.js" */

/** @type {(task: Task) => Markup} */
const taskText = (task) => html`“${task.kind === "disk" ? diskName(task.n) : `tower of ${task.n}`} ${fromTo(task)}”`;

/** A task, with a small picture of the disks that it moves. @type {(task: Task) => Markup} */
function taskCard({ kind, n, from, to }) {
  const disks = (kind === "disk" ? [n] : oneTo(n)).map(
    (disk) => html`<i data-disk="${disk}" style="--size:${disk}"></i>`,
  );
  return html`<li class="task ${n === 0 && "empty"}"><span class="icon">${disks}</span>
    <span>${kind === "disk" ? diskName(n) : `tower ${n}`}</span> <span>${arrowed(from, to)}</span></li>`;
}

/** @type {(stop: Stop<TaskStack>) => Markup} */
function explainTask({ line, variables: { tasks, popped, split } }) {
  const top = tasks[tasks.length - 1];
  if (line === "start") return html`The stack begins with one task, the whole puzzle: ${taskText(top)}.`;
  if (!popped) return html`The stack is empty. No task is left, so the puzzle is solved.`;

  switch (line) {
    case "pop":
      if (popped.kind === "disk") return html`Pop the top task: ${taskText(popped)}. It is a single move.`;
      return html`Pop the top task: ${taskText(popped)}.
        ${popped.n > 0 && "Only one disk may move at a time, so it is split into three tasks."}`;
    case "empty":
      return html`A tower of 0 disks needs no move, so this task is dropped.`;
    case "pushBack":
      return html`The part that is done <b>last</b> is pushed first: ${taskText(top)}.`;
    case "pushDisk":
      return html`The middle part is pushed next: ${taskText(top)}.`;
    case "pushAside":
      return html`The part that is done <b>first</b> is pushed last, so it is on top: ${taskText(top)}.`;
    default:
      return split
        ? html`The next task was ${taskText(split)}. Towers were split until a single move came to the top:
            ${taskText(popped)}.`
        : html`${taskText(popped)} waited on the stack while the tasks above it took ${counted(popped.n - 1, "disk")} aside
            to ${pegName(popped.spare)}. Now its turn has come.`;
  }
}

/** @type {Lesson<TaskStack>} */
export const iterativeLesson = {
  title: "Iterative",
  motto: "keeps a stack of tasks that are still to do",
  solver: iterative,

  idea: html`
    <p><b>Iterative</b> means with a loop. This is the recursion’s plan, kept in a to-do list. The list is a <b>stack</b>:
      to <b>push</b> is to put a task on top, and to <b>pop</b> is to take the top one off. Pop until none is left:</p>
    <ul>
      <li>If the task is <b>one disk</b>, move it.</li>
      <li>If it is a <b>tower of n</b> (disks 1 to n), <b>split</b> it into three tasks: the tower of n − 1 aside, disk n,
        and the tower of n − 1 back on top. Push the last one first, so that the first one is on top.</li>
      <li>If it is a <b>tower of 0</b>, there is nothing to do.</li>
    </ul>
    <p><b>The cards</b> are the tasks on the stack. They will be done from left to right.</p>`,

  proof: () => html`
    <p><b>The stack is always a plan that finishes the puzzle</b>, if you read it from the top. That is true at the
      start. A split keeps it true, since the three new tasks do the same as the old one. A move keeps it true, since
      that task is now done. So when the stack is empty, the puzzle is solved.</p>
    <p><b>The loop ends</b>, since a split makes only smaller towers, and a tower of 0 is not split.</p>
    <p><b>Cost.</b> A split takes one task off and puts three on, so the stack grows by 2. After n splits in a row, the
      top tower has 0 disks. So the stack never holds more than 2n + 1 tasks. Each split makes one task that is a move, so there is one split per move.</p>`,

  codeNotes: {
    python: html`The list <code>tasks</code> is the stack. <code>append</code> pushes, and <code>while tasks</code> goes on
      until the list is empty.`,
    rust: html`<code>vec!</code> makes a list. <code>while let Some(task)</code> goes on while there is a task to pop, and
      <code>match</code> picks the first case that fits it.`,
  },

  values: ({ variables: { popped } }) => [["pop", popped && `${popped.kind} ${popped.n}`]],

  decidingLine: ({ variables: { split } }) => (split ? "pushDisk" : "move"),

  sentence: explainTask,

  question: () =>
    html`Start with the popped task. Skip a tower of 0, and split any other tower. Which single disk comes to the top
      first?`,

  picture: ({ variables: { tasks, popped } }) => html`<div class="stack">
    <p><span class="aside">popped:</span> ${popped ? taskText(popped) : "nothing"}</p>
    <p class="aside">${counted(tasks.length, "task")} on the stack, with the top on the left:</p>
    <ol>${tasks.toReversed().map(taskCard)}</ol></div>`,

  summary({ variables: { tasks, popped } }) {
    const move = popped && html`${chip(popped.n)} ${arrowed(popped.from, popped.to)}`;
    return html`popped ${move}, with ${counted(tasks.length, "task")} left on the stack`;
  },
};
