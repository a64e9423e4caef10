// The script works out its own moves, positions and states. These tests compare them with the command's.
import assert from "node:assert/strict";
import { test } from "node:test";
import { alternating } from "../web/algorithms/alternating.js";
import { closedForm } from "../web/algorithms/closed-form.js";
import { gray, grayCode } from "../web/algorithms/gray.js";
import { iterative } from "../web/algorithms/iterative.js";
import { recursive } from "../web/algorithms/recursive.js";
import { MOST_DISKS, PEGS, oneTo, shortestWay, thirdPeg } from "../web/puzzle/rules.js";
import { Timeline } from "../web/puzzle/timeline.js";
import { hanoi } from "./command.js";

/**
 * The command counts pegs from 1.
 * @type {(route: {from: Peg, to: Peg}) => {from: number, to: number}}
 */
const numbered = ({ from, to }) => ({ from: from + 1, to: to + 1 });

/** @type {(number: number, position: Position) => string} */
const inBits = (number, position) => number.toString(2).padStart(position.length, "0");

/** @type {(position: Position) => number[][]} */
const stacksOf = (position) =>
  PEGS.map((peg) =>
    oneTo(position.length)
      .filter((disk) => position[disk - 1] === peg)
      .reverse(),
  );

/** Each size, once from A to C and once along another of the five routes. @type {Tower[]} */
const TOWERS = oneTo(MOST_DISKS).flatMap((n) => {
  const other = [
    [0, 1],
    [1, 0],
    [1, 2],
    [2, 0],
    [2, 1],
  ][n % 5];
  return [[0, 2], other].map(([from, to]) => ({ n, from, to, spare: thirdPeg(from, to) }));
});

/** @type {Listings} */
const listings = JSON.parse(hanoi("page").split('id="listings">')[1].split("</script>")[0]);

/**
 * @template Variables
 * @param {AlgorithmName} name
 * @param {Solver<Variables>} solver
 * @param {(stop: Stop<Variables>) => Record<string, unknown>} traced The state, in the words of `hanoi trace`.
 */
function testSolver(name, solver, traced) {
  test(`${name} has the command's moves, positions and states`, () => {
    for (const tower of TOWERS) {
      const puzzle = [tower.n, "--from", tower.from + 1, "--to", tower.to + 1];
      const { steps } = JSON.parse(hanoi("trace", ...puzzle, "--solver", name, "--format", "json"));
      const positions = hanoi("solve", ...puzzle, "--format", "positions").split("\n");
      const timeline = new Timeline(solver, tower);
      assert.equal(timeline.indexOfStep.length, positions.length);

      for (const { step, move, position } of timeline.stops) {
        assert.equal(
          stacksOf(position)
            .map((stack) => `[${stack.join(", ")}]`)
            .join(" "),
          positions[step],
        );
        if (!move) continue;
        const { disk, from, to, [name]: state } = steps[step - 1];
        assert.deepEqual({ disk: move.disk, ...numbered(move) }, { disk, from, to });
        for (const [key, value] of Object.entries(traced(timeline.at(step)))) assert.deepEqual(value, state[key], key);
      }
    }
  });

  test(`each line at which ${name} stops is found once in each listing`, () => {
    const reached = new Set(Array.from(solver.run({ n: 3, from: 0, to: 2, spare: 1 }), ({ line }) => line));
    assert.deepEqual(reached, new Set(Object.keys(solver.lines)));
    for (const words of Object.values(solver.lines)) {
      for (const language of /** @type {Language[]} */ (["python", "rust"])) {
        const found = listings[name][language].filter((line) => line.includes(words[language]));
        assert.equal(found.length, 1, `${language}: ${words[language]}`);
      }
    }
  });
}

testSolver("recursive", recursive, ({ variables }) => ({
  calls: variables.frames.map((call) => ({ disks: call.n, ...numbered(call) })),
}));

testSolver("iterative", iterative, ({ variables }) => ({
  // The trace leaves out towers of no disks.
  stack: variables.tasks
    .filter(({ n }) => n > 0)
    .map((task) => ({ [task.kind === "disk" ? "disk" : "disks"]: task.n, ...numbered(task) })),
}));

testSolver("alternating", alternating, ({ variables: { tops, k } }) => ({
  top_disks: tops.map((disk) => (disk === Infinity ? null : disk)),
  forced: k % 2 === 0,
}));

testSolver("gray", gray, ({ position, variables: { k, disk } }) => ({
  code: inBits(grayCode(k), position),
  flipped_bit: disk,
  peg_of: position.map((peg) => peg + 1),
}));

testSolver("closed-form", closedForm, ({ position, variables: { k, b = NaN } }) => ({
  k: inBits(k, position),
  k_minus_b: k - b,
  k_plus_b: k + b,
}));

test("hints and distances are those of the command's shortest solutions", () => {
  for (const { n, to: goal } of TOWERS) {
    // Positions spread over all 3ⁿ. Most are on no tower's shortest way.
    for (const number of oneTo(6).map((count) => (count * 1103) % 3 ** n)) {
      const position = oneTo(n).map((disk) => Math.floor(number / 3 ** (disk - 1)) % 3);
      const moves = hanoi(
        "solve",
        "--from",
        JSON.stringify(stacksOf(position)),
        "--to",
        goal + 1,
        "--format",
        "triples",
      );
      const { length, first } = shortestWay(position, goal);
      assert.equal(length, moves.split("\n").filter(Boolean).length);
      assert.equal(first ? `${first.disk} ${first.from + 1} ${first.to + 1}` : "", moves.split("\n")[0]);
    }
  }
});
