// The pegs and the disks. The style sheet places each disk from its peg and its level.
import { byId, fill, html, setVariables } from "../parts/html.js";
import { counted } from "../parts/words.js";
import { PEGS, oneTo } from "../puzzle/rules.js";
import { LETTERS, labels, setting } from "../state/setting.js";

/** @type {(position: Position, peg: Peg) => number[]} */
const stackOn = (position, peg) =>
  oneTo(position.length)
    .filter((disk) => position[disk - 1] === peg)
    .reverse();

/** @param {number} disk */
export const diskElement = (disk) => byId(`disk-${disk}`);

/** @type {(position: Position, numberings: Numbering[], canMove: boolean, pegs?: BoardScene["pegs"]) => void} */
function drawPegs(position, numberings, canMove, pegs = setting) {
  for (const peg of PEGS) {
    const [button, name] = [byId(`peg-${peg}`), pegs.names[peg]];
    const role = peg === pegs.to ? "goal" : peg === pegs.from && "start";
    const letter = pegs === setting && labels[peg] !== name && html`<b>${LETTERS[peg]}</b> `;
    const numbers = numberings.map(
      ({ where, isCalled, numbers }) =>
        html`<small class="number">${where}${isCalled ? " calls it" : ":"} <b>${numbers[peg]}</b></small>`,
    );
    fill(
      byId(`name-${peg}`),
      html`${letter}<bdi>${name}</bdi> ${role && html`<small class="${role}">${role}</small>`} ${numbers}`,
    );
    const disks = stackOn(position, peg).join(", ");
    button.ariaLabel = `Peg ${name}${role ? `, the ${role}` : ""}: ${disks ? `from the bottom, ${disks}` : "empty"}`;
    button.tabIndex = canMove ? 0 : -1;
  }
}

/** @type {(arrow: BoardScene["arrow"]) => void} */
function drawArrow(arrow) {
  const element = byId("arrow");
  element.hidden = !arrow || arrow.from === arrow.to;
  if (!arrow) return;
  element.dataset.disk = String(arrow.disk ?? "block");
  element.classList.toggle("leftwards", arrow.to < arrow.from);
  element.classList.toggle("refused", arrow.isRefused === true);
  setVariables(element, { peg: Math.min(arrow.from, arrow.to), span: Math.abs(arrow.to - arrow.from) });
}

/**
 * Slides elements from where they were to where they are. Those that changed peg rise by the same
 * height on the way, so a block keeps its shape.
 * @param {{element: HTMLElement, was: DOMRect, changedPeg: boolean}[]} pieces
 * @param {number} duration
 */
function slide(pieces, duration) {
  const ceiling = byId("pieces").getBoundingClientRect().top;
  const moved = pieces.map((piece) => ({ ...piece, is: piece.element.getBoundingClientRect() }));
  const rise = Math.max(...moved.filter((piece) => piece.changedPeg).map(({ is }) => ceiling - is.top));
  for (const { element, was, is, changedPeg } of moved) {
    const [x, y] = [was.x - is.x, was.y - is.y];
    if (Math.hypot(x, y) < 1) continue;
    const over =
      changedPeg && Math.abs(x) > is.width / 2
        ? [
            [x, rise],
            [0, rise],
          ]
        : [];
    const path = [[x, y], ...over, [0, 0]].map(([across, down]) => ({ translate: `${across}px ${down}px` }));
    element.animate(path, { duration: over.length > 0 ? duration : duration / 3, easing: "ease-in-out" });
  }
}

/** @type {(scene: BoardScene, state: State, canMove: boolean) => void} */
export function drawBoard({ position, numberings = [], arrow, pegs, block = 0 }, { held, playing, speed }, canMove) {
  const [outline, n] = [byId("block"), position.length];
  const isNew = fill(
    byId("disks"),
    html`${oneTo(n).map((disk) => html`<div id="disk-${disk}" class="disk" data-disk="${disk}">${disk}</div>`)}`,
  );
  byId("board").classList.toggle("movable", canMove);
  drawPegs(position, numberings, canMove, pegs);
  drawArrow(arrow);

  // The outline travels with its disks only if it is still the same block.
  const isSameBlock = !fill(outline, html`<span>${counted(block, "disk")}</span>`);
  outline.hidden = block === 0;
  const placed = oneTo(n).map((disk) => ({ element: diskElement(disk), disk }));
  if (block > 0) placed.push({ element: outline, disk: block });

  const pieces = placed.map(({ element, disk }) => {
    const peg = position[disk - 1];
    return {
      element,
      disk,
      peg,
      was: element.getBoundingClientRect(),
      changedPeg: element.dataset.peg !== String(peg),
    };
  });
  for (const { element, disk, peg } of pieces) {
    const stack = stackOn(position, peg);
    for (const animation of element.getAnimations()) animation.cancel();
    element.dataset.peg = String(peg);
    element.style.translate = "";
    element.classList.toggle("held", peg === held && disk === stack.at(-1));
    setVariables(element, { peg, size: disk, level: stack.indexOf(disk) });
  }
  if (isNew || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  slide(
    pieces.filter(({ element }) => element !== outline || isSameBlock),
    playing ? Math.min(600, 800 / speed) : 600,
  );
}
