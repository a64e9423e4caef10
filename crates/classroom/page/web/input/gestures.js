// Taps and drags on the board, with a mouse, a finger or a pen.
import { byId } from "../parts/html.js";
import { topDisk } from "../puzzle/rules.js";
import { diskElement } from "../screen/board.js";
import { store } from "../state/store.js";
import { VIEWS } from "../views/index.js";

/** A pointer that moves fewer pixels than this has only tapped. */
const TAP_RADIUS = 10;

export function listenToBoard() {
  const board = byId("board");
  /** @type {{pointer: number, peg: Peg, x: number, y: number, disk: number, isDrag: boolean} | null} */
  let press = null;

  /** @param {PointerEvent} event */
  function pegUnder({ clientX }) {
    const { left, width } = board.getBoundingClientRect();
    return Math.min(Math.max(Math.floor((3 * (clientX - left)) / width), 0), 2);
  }

  board.addEventListener("pointerdown", (event) => {
    const position = VIEWS[store.state.view].movable?.(store.state);
    if (!position || !event.isPrimary || event.button !== 0) return;
    const peg = pegUnder(event);
    press = {
      pointer: event.pointerId,
      peg,
      x: event.clientX,
      y: event.clientY,
      disk: topDisk(position, peg),
      isDrag: false,
    };
    board.setPointerCapture(event.pointerId);
  });

  board.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (press?.pointer !== pointerId || press.disk > store.state.disks) return;
    press.isDrag ||= Math.hypot(clientX - press.x, clientY - press.y) > TAP_RADIUS;
    if (!press.isDrag) return;
    const disk = diskElement(press.disk);
    for (const animation of disk.getAnimations()) animation.cancel();
    disk.style.translate = "";
    const { x, y, width, height } = disk.getBoundingClientRect();
    disk.style.translate = `${clientX - x - width / 2}px ${clientY - y - height / 2}px`;
  });

  board.addEventListener("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const [from, to, { isDrag }] = [press.peg, pegUnder(event), press];
    press = null;
    // With a disk already lifted, a press that stays on one peg is a tap, even a shaky one.
    if (from === to && (!isDrag || store.state.held !== null)) store.perform("tap", String(to));
    else store.perform("drop", `${from}${to}`);
  });

  board.addEventListener("pointercancel", () => {
    press = null;
    store.update({});
  });

  // A keyboard or a screen reader clicks a peg with no pointer.
  board.addEventListener("click", ({ detail, target }) => {
    const peg = target instanceof HTMLElement && target.dataset.peg;
    if (detail === 0 && peg) store.perform("tap", peg);
  });
}
