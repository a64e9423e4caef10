// A game is a list of moves and new starts, so Undo takes back either in the same way.
import { PEGS, afterMove, isLegal, startOf, topDisk } from "./rules.js";

/**
 * The moves since the last start, and the positions from that start on. A stored game may be
 * damaged, so an entry that is no legal move is passed over.
 * @param {Tower} tower
 * @param {GameEntry[]} entries
 */
export function replayGame(tower, entries) {
  /** @type {Move[]} */
  const moves = [];
  const positions = [startOf(tower)];
  for (const entry of entries.slice(entries.lastIndexOf("restart") + 1)) {
    const position = positions[moves.length];
    const [from, to] = Array.isArray(entry) ? entry : [-1, -1];
    if (!PEGS.includes(to) || !isLegal(position, from, to)) continue;
    const move = { disk: topDisk(position, from), from, to };
    moves.push(move);
    positions.push(afterMove(position, move));
  }
  return { moves, positions, position: positions[moves.length] };
}
