// The list of exercises, the task with its hints, and the handing in.
import { html } from "../../parts/html.js";
import { exerciseOf, hasBegun, hasPassed, isLabComing } from "../current.js";
import { MOST_VERSIONS } from "../versions.js";

/** The exercises that are to be handed in. @param {State} state */
export const requiredExercises = (state) =>
  state.exercises.filter(({ language, isFurther }) => language === "python" && !isFurther);

/** @type {(state: State, exercise: Exercise) => Markup} */
function exerciseButton(state, exercise) {
  const { id, label, title } = exercise;
  const [mark, words] = hasPassed(state, exercise)
    ? [html`<b class="good">✓</b>`, ", passed"]
    : hasBegun(state, exercise)
      ? [html`<span class="aside">…</span>`, ", begun"]
      : [];
  return html`<button type="button" data-action="exercise" data-value="${id}" title="${title}"
    aria-label="${title}${words}">${label} ${mark}</button>`;
}

/** Beside the lab, an exercise in JavaScript is listed only if it holds some work. @param {State} state */
export function exerciseList(state) {
  if (isLabComing(state)) return html``;
  const buttons = (/** @type {Exercise[]} */ some) => some.map((exercise) => exerciseButton(state, exercise));
  if (state.labStatus !== "ready") return html`<div class="exercise-group">${buttons(state.exercises)}</div>`;

  /** @type {(name: string, some: Exercise[]) => Markup | false} */
  const group = (name, some) =>
    some.length > 0 && html`<div class="exercise-group"><span class="aside">${name}</span>${buttons(some)}</div>`;
  const further = state.exercises.filter(({ isFurther }) => isFurther);
  const inJavaScript = state.exercises.filter((each) => each.language === "javascript" && hasBegun(state, each));
  return html`${group("Exercise", requiredExercises(state))}${group("Further", further)}${group("JavaScript", inJavaScript)}`;
}

/** Each hint lies inside the one before it, so they open one at a time. @type {(all: Markup[], index?: number) => unknown} */
const hints = (all, index = 0) =>
  index < all.length &&
  html`<details class="hint"><summary>${all.length > 1 ? `Hint ${index + 1} of ${all.length}` : "A hint"}</summary>
    <div class="prose">${all[index]}</div>${hints(all, index + 1)}</details>`;

const PYTHON_HELP = html`<details><summary>How the lab works</summary><div class="prose">
  <p>The pegs are 1, 2 and 3, and disk 1 is the smallest. The tower must go from peg 1, the <i>start</i>, to peg 3, the
    <i>goal</i>, in the fewest moves. Peg 2 is the <i>spare</i>. <i>Step</i> k is the k-th move.</p>
  <p>Run calls your function with many inputs, and shows the first that fails. Keep the names and the parameters of
    the starter’s functions. You may print what you like: it is shown, and does not count.</p>
  <p>Python’s floats keep only 53 bits, so divide with <code>//</code>. On bits, there are <code>k &gt;&gt; d</code>,
    <code>k &lt;&lt; d</code>, <code>a &amp; b</code>, <code>a ^ b</code>, <code>k.bit_length()</code> and
    <code>bin(k)</code>.</p>
  <p>Your work stays in this browser, and is sent nowhere. To hand it in, download it. Every text that you
    run, open or replace is a <i>version</i>, and the menu below the editor goes back to any of the last ${MOST_VERSIONS}.</p></div></details>`;

const JAVASCRIPT_HELP = html`<details><summary>JavaScript, if you know Python or Java</summary>
  <p>A condition has brackets and a block has braces: <code>if (n &gt; 0) { … } else { … }</code>. Write
    <code>===</code>, <code>&amp;&amp;</code> and <code>||</code> for equals, and, or. A new variable needs
    <code>let</code>, as in <code>let k = 1;</code>. A comment begins with <code>//</code>.</p></details>`;

/** @param {State} state */
function wherePythonIs({ labStatus, labProblem }) {
  if (labStatus === "failed") {
    return html`<p class="note"><b>The lab in Python could not be loaded.</b> ${labProblem}
      <button type="button" data-action="loadAgain">Try again</button></p>`;
  }
  return (
    labStatus === "absent" &&
    html`<p class="note"><b>Looking for the lab in Python?</b> It is in this view on your course’s website. On your own
      computer, <code>hanoi lab new my-lab --language python</code> writes it.</p>`
  );
}

/** @param {State} state */
export function task(state) {
  if (isLabComing(state)) return html`<p>Loading the lab…</p>`;
  const exercise = exerciseOf(state);
  const isLeftOut = state.labStatus === "ready" && state.exercise !== "" && state.exercise !== exercise.id;
  return html`${isLeftOut && html`<p class="note">This lab has no exercise ${state.exercise}. Here is its first one.</p>`}
    <h2>${exercise.title}</h2>${exercise.task}${wherePythonIs(state)}${hints(exercise.hints)}
    ${exercise.language === "python" ? PYTHON_HELP : JAVASCRIPT_HELP}`;
}

/** @param {State} state */
export function progress(state) {
  const all = requiredExercises(state);
  return html`${all.length > 0 && `${all.filter((each) => hasPassed(state, each)).length} of ${all.length} pass`}`;
}
