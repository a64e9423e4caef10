// What the page shows of the race.
import { html } from "../../parts/html.js";
import { hasPassed } from "../current.js";
import { guessOf, racersOf } from "./actions.js";
import { chart, growth, isNoisy, ranked } from "./chart.js";

/** @param {State} state */
function guessing(state) {
  const guess = guessOf(state);
  const buttons = racersOf(state).map(({ racer }) => {
    const place = guess.indexOf(racer?.name ?? "") + 1;
    return html`<button type="button" data-action="guessNext" data-value="${racer?.name}" id="guess-${racer?.name}"
      aria-pressed="${String(place > 0)}" style="--colour:${racer?.colour}"><b>${place || "?"}</b> ${racer?.name}</button>`;
  });
  return html`<p>Guess first. Press your solvers in order, from the fastest to the slowest.</p>
    <div class="racers">${buttons}</div>`;
}

/** @type {(result: RaceResult, guess: string[]) => Markup} */
function findings(result, guess) {
  const notes = result.leftOut.map((sentence) => html`<p class="note">${sentence}</p>`);
  if (result.solvers.length === 0) return html`${notes}`;
  if (isNoisy(result))
    notes.push(html`<p class="note">A speed with a ? varied a lot. Close other programs, and race again.</p>`);
  const order = ranked(result).map(({ name }) => name);
  const isRight = guess.filter((name) => order.includes(name)).join() === order.join();
  const verdict = isRight ? html`<b class="good">✓ That is what you guessed.</b>` : `You guessed ${guess.join(", ")}.`;
  return html`<p role="status">${order.length > 1 && html`The order is <b>${order.join(", ")}</b>. ${verdict}`}
    Each disk made the time ${growth(result)} times as long.</p>${notes}${chart(result)}
    <p><button type="button" id="save-chart">Save the chart</button></p>`;
}

/** @param {State} state */
export function racePanel(state) {
  const { guess, progress, result } = state.race;
  const waiting = state.exercises.filter((each) => each.racer && !hasPassed(state, each)).map(({ label }) => label);
  const isRacing = state.running === "race";
  return html`<h2>Race your own solvers</h2>
    ${waiting.length > 0 && html`<p>A solver can race once it passes. Not yet in the race: ${waiting.join(", ")}.</p>`}
    ${racersOf(state).length > 1 && guessing(state)}
    <p class="racers"><button type="button" class="primary" data-action="startRace" id="start-race">Start the race</button>
      <button type="button" data-action="stop" id="stop-race">Stop</button>
      <button type="button" data-action="hideRace">Close</button></p>
    ${isRacing && html`<p><label>Timing <progress value="${progress}"></progress></label></p>`}
    ${result && findings(result, guess)}`;
}
