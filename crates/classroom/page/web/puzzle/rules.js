// Positions, and the moves that the rules allow.

export const PEGS = [0, 1, 2];
export const MOST_DISKS = 8;

/** @type {(first: Peg, second: Peg) => Peg} */
export const thirdPeg = (first, second) => 3 - first - second;

/** The numbers from 1 to `last`. @type {(last: number) => number[]} */
export const oneTo = (last) => Array.from({ length: last }, (_, index) => index + 1);

/** The length of the shortest solution. @type {(n: number) => number} */
export const stepsFor = (n) => 2 ** n - 1;

/** @type {(tower: Tower) => Position} */
export const startOf = (tower) => Array(tower.n).fill(tower.from);

/** @type {(position: Position, move: Move) => Position} */
export const afterMove = (position, move) => position.with(move.disk - 1, move.to);

/** @type {(tower: Tower, moves: Move[]) => Position} */
export const afterMoves = (tower, moves) => moves.reduce(afterMove, startOf(tower));

/** An empty peg counts as larger than any disk. @type {(position: Position, peg: Peg) => number} */
export const topDisk = (position, peg) => position.indexOf(peg) + 1 || Infinity;

/** @type {(position: Position, from: Peg, to: Peg) => boolean} */
export const isLegal = (position, from, to) => topDisk(position, from) < topDisk(position, to);

/**
 * The number of moves that still have to be made to gather all disks on `goal`, and the first one.
 * `waiting` is the move of a larger disk that the first one prepares, if there is one.
 * @param {Position} position
 * @param {Peg} goal
 */
export function shortestWay(position, goal) {
  /** @type {{length: number, first?: Move, waiting?: Move}} */
  const way = { length: 0 };
  let to = goal;
  for (let disk = position.length; disk >= 1; disk--) {
    const from = position[disk - 1];
    if (from === to) continue;
    // The smaller disks gather on the third peg, this disk moves, and they follow it as a tower.
    way.length += 1 + stepsFor(disk - 1);
    way.waiting = way.first;
    way.first = { disk, from, to };
    to = thirdPeg(from, to);
  }
  return way;
}
