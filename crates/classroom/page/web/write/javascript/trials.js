// Tries the student's function on each size of tower. Only the rules judge its moves.
import { html } from "../../parts/html.js";
import { counted, pegName } from "../../parts/words.js";
import { MOST_DISKS, afterMove, oneTo, startOf, stepsFor } from "../../puzzle/rules.js";
import { labels, towerOf } from "../../state/setting.js";
import { whyIllegal } from "../illegal.js";
import { RUN_FAULTS, argumentFault, endFault, errorFault, twiceFault } from "./faults.js";
import { runInWorker } from "./worker.js";

/** @type {(code: string, tower: Tower) => Promise<Trial>} */
function tryTower(code, tower) {
  /** @type {Trial} */
  const trial = { tower, moves: [], printed: { text: "", isCut: false } };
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
    const illegal = whyIllegal(position, move, pegName);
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
        trial.printed.text += `${report.text}\n`;
        return undefined;
      case "cut":
        trial.printed.isCut = true;
        return undefined;
      case "move":
        return judge(report.values);
      case "done":
        return { ...trial, fault: endFault(position, tower.to, trial.moves.length) };
      case "error":
        return { ...trial, fault: errorFault(report) };
      case "twice":
        return { ...trial, fault: twiceFault(report.text) };
      default:
        return { ...trial, fault: RUN_FAULTS[report.kind] };
    }
  });
}

/** @type {(trials: Trial[]) => Markup} */
function verdictOn(trials) {
  const failing = trials.findIndex((trial) => trial.fault);
  if (failing >= 0) {
    return html`<b class="bad">It fails for ${counted(failing + 1, "disk")}.</b> ${trials[failing].fault}`;
  }
  const works = html`<b class="good">It works for 1 to ${MOST_DISKS} disks.</b>`;
  const n = trials.findIndex(({ moves }, index) => moves.length > stepsFor(index + 1)) + 1;
  if (n === 0) return html`${works} It always takes the fewest moves.`;
  return html`${works} But for ${counted(n, "disk")} it takes ${trials[n - 1].moves.length} moves, and ${stepsFor(n)}
    would do.`;
}

/** @type {Exercise["run"]} */
export async function tryAllTowers(code, signal) {
  /** @type {Trial[]} */
  const trials = [];
  for (const n of oneTo(MOST_DISKS)) {
    const trial = await tryTower(code, towerOf(n));
    trials.push(trial);
    // Each larger tower would cost the same wait again.
    if (signal.aborted || trial.fault === RUN_FAULTS.stuck || trial.fault === RUN_FAULTS.endless) break;
  }
  return { hasPassed: trials.every((trial) => !trial.fault), verdict: verdictOn(trials), trials };
}
