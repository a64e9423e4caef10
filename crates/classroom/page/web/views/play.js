// The student solves the puzzle by hand.
import { graphPanels } from "../parts/graph.js";
import { html } from "../parts/html.js";
import { counted, diskName, fromTo, moveName, pegName, solvedHeading } from "../parts/words.js";
import { replayGame } from "../puzzle/game.js";
import { shortestWay, stepsFor } from "../puzzle/rules.js";
import { towerOf } from "../state/setting.js";
import { lastStepOfTower } from "./stepping.js";

/** @type {(state: State) => GameEntry[]} */
const entriesOf = ({ games, disks }) => games[disks] ?? [];

/** @type {(state: State, entries: GameEntry[]) => Partial<State>} */
const withEntries = ({ games, disks }, entries) => ({ games: { ...games, [disks]: entries } });

/** @param {State} state */
function gameOf(state) {
  const tower = towerOf(state.disks);
  const game = replayGame(tower, entriesOf(state));
  return { ...game, tower, way: shortestWay(game.position, tower.to) };
}

/** @type {(state: State) => Markup} */
function gameSentence(state) {
  const { moves, tower, way } = gameOf(state);
  const [lastMove, fewest] = [moves.at(-1), stepsFor(tower.n)];
  if (!lastMove) {
    return entriesOf(state).length > 0
      ? html`This is a new game. Undo brings the last one back.`
      : html`Move the tower ${fromTo(tower)}, one disk at a time, and never onto a smaller disk. Drag a disk, or
          tap two pegs.`;
  }
  if (way.first) return html`You moved ${moveName(lastMove)}.`;
  return moves.length === fewest
    ? html`Nobody can do it in fewer. Can you say what your method was?`
    : html`It can be done in ${counted(fewest, "move")}. Start again, and try to keep the dot on one side of the map.`;
}

/** The best move, and what it is for. @type {(move: Move, waiting?: Move) => Markup} */
function hintText(move, waiting) {
  const reason = waiting
    ? html`That helps to clear the way for ${diskName(waiting.disk)}, which must go ${fromTo(waiting)}.`
    : html`It is the largest disk that is not on the goal, and its way is free.`;
  return html`<b>Hint:</b> move ${moveName(move)}. ${reason}`;
}

/** @type {View} */
export const playView = {
  lastStep: lastStepOfTower,

  actions: {
    undo(state) {
      const { moves } = gameOf(state);
      if (state.held !== null) return { notice: { text: html`The disk is back where it was.` } };
      if (entriesOf(state).length === 0) return null;
      const last = moves.at(-1);
      const text = last ? html`Undone: ${moveName(last)}.` : html`Undone: the last game is back.`;
      return { ...withEntries(state, entriesOf(state).slice(0, -1)), notice: { text } };
    },
    hint(state) {
      const { first, waiting } = gameOf(state).way;
      return first ? { notice: { text: hintText(first, waiting), arrow: first } } : null;
    },
    restart: (state) => (gameOf(state).moves.length > 0 ? withEntries(state, [...entriesOf(state), "restart"]) : null),
  },

  movable(state) {
    const { position, way } = gameOf(state);
    return way.first ? position : null;
  },

  onMove: (state, { from, to }) => withEntries(state, [...entriesOf(state), [from, to]]),

  show(state) {
    const { moves, position, positions, tower, way } = gameOf(state);
    return {
      position,
      heading: way.first
        ? html`${counted(moves.length, "move")} made, at least ${way.length} to go`
        : solvedHeading(moves.length),
      sentence: gameSentence(state),
      panels: { ...graphPanels(positions), goal: pegName(tower.to) },
    };
  },
};
