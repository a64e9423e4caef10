// Times the student's solvers in turns, and checks their moves, as `hanoi lab race` does.
import { stepsFor } from "../../puzzle/rules.js";
import { CASE_SECONDS, wholeNumbers } from "../python/judge.js";

const SIZES = [11, 12, 13, 14, 15];

/** The size of each round, by its place in SIZES. The bars are of the largest, so that has 11 rounds, and the others 3. */
const ROUNDS = [...Array(3).fill([0, 1, 2, 3, 4]).flat(), ...Array(8).fill(4)];

/** A browser's clock may tick only once in a millisecond. */
const SHORTEST_NANOSECONDS = 25e6;

/** A solver that prints would be timed with its printing, so there is room only for a greeting. */
const MOST_PRINTED = 1024;

/**
 * The two sums of the checksum, when a tower is solved 2^doublings times. See the drivers' README.
 * @type {(disks: number, doublings: bigint) => string}
 */
function rightChecksum(disks, doublings) {
  let [total, weighted] = [0n, 0n];
  /** @type {(n: number, from: number, to: number) => void} */
  function moveTower(n, from, to) {
    if (n === 0) return;
    moveTower(n - 1, from, 3 - from - to);
    total += BigInt(256 * n + 16 * from + to);
    weighted += total;
    moveTower(n - 1, 3 - from - to, to);
  }
  moveTower(disks, 0, 2);
  for (let done = 0n; done < doublings; done++) {
    [total, weighted] = [2n * total, 2n * weighted + total * (BigInt(stepsFor(disks)) << done)];
  }
  return [total, weighted].map((sum) => BigInt.asUintN(64, sum)).join(" ");
}

/**
 * The nanoseconds per move, or else the rest of a sentence that says why there are none.
 * @type {(report: CaseReport, disks: number) => number | string}
 */
function sampleIn({ channel, printed, ending, error }, disks) {
  const line = channel.find((each) => each.startsWith("return ")) ?? "";
  const [time, doublings, ...sums] = wholeNumbers(line.slice("return ".length)) ?? [];
  if (printed.text.length > MOST_PRINTED) return "prints as it works, which would be timed too";
  if (ending === "time") return `takes more than ${CASE_SECONDS} seconds`;
  if (ending !== "finished" || sums.length !== 2) return `does not return${error ? ` (${error.text})` : ""}`;
  if (sums.join(" ") !== rightChecksum(disks, doublings)) {
    return "makes wrong moves. The race calls your function many times, and replaces move_disk";
  }
  return Number(time) / (stepsFor(disks) * 2 ** Number(doublings));
}

/**
 * @param {{exercise: Exercise, code: string}[]} entrants
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 * @returns {Promise<RaceResult>}
 */
export async function runRace(entrants, signal, onProgress) {
  let solvers = entrants.flatMap(({ exercise: { racer }, code }) =>
    racer ? { ...racer, code, samples: SIZES.map(() => /** @type {number[]} */ ([])) } : [],
  );
  let python = "";
  const leftOut = [];
  for (const [round, size] of ROUNDS.entries()) {
    if (signal.aborted) break;
    onProgress(round / ROUNDS.length);
    const disks = SIZES[size];
    for (const solver of solvers) {
      const sample = await solver.time(solver.code, [disks, 0, SHORTEST_NANOSECONDS], signal).then(
        (report) => {
          python = report.python ?? python;
          return sampleIn(report, disks);
        },
        (error) => `could not be run. ${error.message.replace(/\.$/, "")}`,
      );
      if (typeof sample === "number") {
        solver.samples[size].push(sample);
      } else {
        leftOut.push(`${solver.name} has no time: with ${disks} disks, it ${sample}.`);
        solvers = solvers.filter((other) => other !== solver);
      }
    }
  }
  return { sizes: SIZES, python, solvers, leftOut };
}
