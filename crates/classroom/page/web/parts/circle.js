// The three pegs set in a circle, clockwise from the top.
import { html } from "./html.js";
import { pegName } from "./words.js";

/**
 * A point of the circle, in a box of 100 by 100. The pegs are at places 0, 1 and 2.
 * @type {(place: number) => number[]}
 */
function onCircle(place) {
  const angle = (place * 2 * Math.PI) / 3;
  return [50 + 38 * Math.sin(angle), 54 - 38 * Math.cos(angle)];
}

/** The arrow from one place to a neighbour. @type {(from: number, to: number) => Markup} */
function circleArrow(from, to) {
  const way = (from + 1) % 3 === to ? 1 : -1;
  const [tail, head] = [from + 0.26 * way, from + 0.7 * way];
  return html`<path d="M${onCircle(tail).join()} A38,38 0 0 ${way > 0 ? 1 : 0} ${onCircle(head).join()}"/>
    <polygon points="0,-5 ${8 * way},0 0,5" transform="translate(${onCircle(head).join()}) rotate(${head * 120})"/>`;
}

/**
 * @param {Peg[]} circle
 * @param {(peg: Peg, place: number) => unknown} note What stands by each peg's name.
 * @param {Move} [move]
 */
export function pegCircle(circle, note, move) {
  const [from, to] = move ? [circle.indexOf(move.from), circle.indexOf(move.to)] : [-1, -1];
  const isTaken = (/** @type {number} */ place) => [place, (place + 1) % 3].every((end) => end === from || end === to);
  const forwards = circle.map((_, place) => !isTaken(place) && circleArrow(place, (place + 1) % 3));
  const pegs = circle.map((peg, place) => {
    const [x, y] = onCircle(place);
    return html`<span class="place" style="left:${x}%;top:${y}%">${pegName(peg)} <span>${note(peg, place)}</span></span>`;
  });
  return html`<div class="circle"><svg viewBox="0 0 100 100" aria-hidden="true">${forwards}
    ${move && html`<g data-disk="${move.disk}">${circleArrow(from, to)}</g>`}</svg>${pegs}</div>`;
}
