// Tries the student's function on each size of tower. Only the rules judge its moves.
import { html } from "../parts/html.js";
import { MOST_DISKS, afterMove, oneTo, startOf } from "../puzzle/rules.js";
import { labels, towerOf } from "../state/setting.js";
import { RUN_FAULTS, argumentFault, endFault, errorFault, moveFault } from "./faults.js";
import { runInWorker } from "./worker.js";

/** @type {(code: string, tower: Tower) => Promise<Trial>} */
function tryTower(code, tower) {
  /** @type {Trial} */
  const trial = { moves: [], printed: [] };
  let position = startOf(tower);

  /**
   * Makes the move, or returns the failed trial.
   * @type {(values: unknown[]) => Trial | undefined}
   */
  function judge(values) {
    const number = trial.moves.length + 1;
    const notAMove = argumentFault(values, tower.n);
    if (notAMove) return { ...trial, fault: html`At move ${number}, ${notAMove}` };
    const [from, to] = values.slice(1).map((label) => labels.indexOf(String(label)));
    const move = { disk: Number(values[0]), from, to };
    const illegal = moveFault(position, move);
    if (illegal) return { ...trial, fault: html`Move ${number} is illegal: ${illegal}`, refused: move };
    trial.moves.push(move);
    position = afterMove(position, move);
  }

  const pegs = [tower.from, tower.to, tower.spare].map((peg) => labels[peg]);
  return runInWorker(code, [tower.n, ...pegs], (report) => {
    switch (report.kind) {
      case "started":
        return undefined;
      case "print":
        trial.printed.push(report.text);
        return undefined;
      case "move":
        return judge(report.values);
      case "done":
        return { ...trial, fault: endFault(position, tower.to, trial.moves.length) };
      case "error":
        return { ...trial, fault: errorFault(report, code) };
      default:
        return { ...trial, fault: RUN_FAULTS[report.kind] };
    }
  });
}

/** @param {string} code */
export async function tryAllTowers(code) {
  /** @type {Trial[]} */
  const trials = [];
  for (const n of oneTo(MOST_DISKS)) {
    const trial = await tryTower(code, towerOf(n));
    trials.push(trial);
    // Each larger tower would cost the same wait again.
    if (trial.fault === RUN_FAULTS.stuck || trial.fault === RUN_FAULTS.endless) break;
  }
  return trials;
}
