// The student guesses the order of their solvers, and then races them.
import { hasPassed } from "../current.js";

/** @type {Race} */
export const RACE_AT_FIRST = { guess: [], progress: 0 };

/** The solvers that pass. @param {State} state */
export const racersOf = (state) => state.exercises.filter((each) => each.racer && hasPassed(state, each));

/** The guess, without any solver that no longer passes. @param {State} state */
export const guessOf = (state) =>
  state.race.guess.filter((name) => racersOf(state).some(({ racer }) => racer?.name === name));

/** @type {Record<string, Action>} */
export const RACE_ACTIONS = {
  showRace: ({ exercises }) => (exercises.some(({ racer }) => racer) ? { side: "race", playing: false } : null),
  hideRace: () => ({ side: "task" }),

  /** A second press takes a solver out of the guess again. */
  guessNext(state, name) {
    const before = guessOf(state);
    const guess = before.includes(name) ? before.filter((each) => each !== name) : [...before, name];
    return state.running ? null : { race: { ...RACE_AT_FIRST, guess } };
  },

  startRace(state) {
    const [guess, count] = [guessOf(state), racersOf(state).length];
    const isReady = count > 0 && (count === 1 || guess.length === count);
    return isReady && !state.running ? { running: "race", race: { ...RACE_AT_FIRST, guess } } : null;
  },
};
