// The graph of positions, which is a triangle of triangles.
import { PEGS, thirdPeg } from "../puzzle/rules.js";
import { html } from "./html.js";
import { counted, pegName } from "./words.js";

/** Where the whole tower on each peg stands, in a box of 1000 by 866. */
const CORNERS = [
  [0, 866],
  [500, 0],
  [1000, 866],
];

/** @type {(position: Position) => string} */
function pointOf(position) {
  // The largest disk picks one of three triangles. In it, the other two pegs swap corners.
  let corners = CORNERS;
  let [x, y] = [0, 0];
  for (let index = position.length - 1; index >= 0; index--) {
    const peg = position[index];
    const weight = 2 ** index / (2 ** position.length - 1);
    [x, y] = [x + weight * corners[peg][0], y + weight * corners[peg][1]];
    corners = corners.map((corner, other, all) => (other === peg ? corner : all[thirdPeg(peg, other)]));
  }
  return `${x.toFixed(1)},${y.toFixed(1)}`;
}

/**
 * Every move of the n smallest disks, while the larger ones stay.
 * @type {(n: number, larger: Position) => string}
 */
function edgesOf(n, larger) {
  if (n === 0) return "";
  const parts = PEGS.map((from) => {
    const to = (from + 1) % 3;
    const aside = Array(n - 1).fill(thirdPeg(from, to));
    const [before, after] = [from, to].map((peg) => pointOf([...aside, peg, ...larger]));
    return `M${before} ${after}${edgesOf(n - 1, [from, ...larger])}`;
  });
  return parts.join("");
}

/** @type {Markup[]} */
const drawnGraphs = [];

/**
 * The panels that show a walk through the graph. The graph itself changes only with the disks.
 * @param {Position[]} walk
 */
export function graphPanels(walk) {
  const n = walk[0].length;
  const points = walk.map(pointOf);
  const [x, y] = points[points.length - 1].split(",");
  drawnGraphs[n] ??= html`<path class="edges" stroke-width="${n > 5 ? 0.5 : 1.5}" d="${edgesOf(n, [])}"/>`;
  return {
    edges: drawnGraphs[n],
    walk: html`<polyline points="${points.join(" ")}"/><line x1="${x}" y1="${y}" x2="${x}" y2="${y}"/>`,
    corners: html`${PEGS.map((peg) => html`<span>${pegName(peg)}</span>`)}`,
    "graph-note": html`<b>A map of all ${counted(3 ** n, "position")}.</b> A position says where every disk is. The
      dot is the one on the board, and each line is a move. At a corner, the whole tower is on that peg. The shortest way
      runs straight along one side.`,
  };
}
