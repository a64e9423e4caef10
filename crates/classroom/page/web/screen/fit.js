// Keeps what is being taught in view. A box keeps its size, so that no button moves, and its text shrinks to fit.
import { byId } from "../parts/html.js";

/** In pixels. What does not fit even at this size scrolls. */
const SMALLEST_TEXT = 10;

/** @type {(box: HTMLElement, fits: () => boolean) => void} */
function shrinkUntil(box, fits) {
  const content = box.firstElementChild;
  if (!(content instanceof HTMLElement)) return;
  const fullSize = parseFloat(getComputedStyle(box).fontSize);
  for (let percent = 100; (fullSize * percent) / 100 >= SMALLEST_TEXT; percent -= 5) {
    content.style.fontSize = `${percent}%`;
    if (fits()) return;
  }
}

/**
 * Where the elements that a selector finds begin and end, from the top of a panel's content.
 * @type {(panel: HTMLElement, selector: string) => {top: number, bottom: number}[]}
 */
const placesOf = (panel, selector) =>
  Array.from(panel.querySelectorAll(selector), (element) => {
    const { top, bottom } = element.getBoundingClientRect();
    const origin = panel.getBoundingClientRect().top - panel.scrollTop;
    return { top: top - origin, bottom: bottom - origin };
  });

/** The panel's height, without the shadow at its lower edge. @param {HTMLElement} panel */
const clearHeight = (panel) => panel.clientHeight - parseFloat(getComputedStyle(panel).paddingBottom);

/**
 * Of the panel beside the board, only the part marked `data-needed` must fit: the idea, or the
 * lines of code that run again and again.
 * @param {HTMLElement} panel
 */
function neededPartFits(panel) {
  const needed = placesOf(panel, "[data-needed]");
  return needed.length === 0 || needed[needed.length - 1].bottom - needed[0].top <= clearHeight(panel) + 1;
}

/** The panels whose content changes from step to step. */
const PANELS = ["picture", "text", "comparison", "map", "findings"].map(byId);

let [shownSubject, shownWidth] = ["", 0];

/**
 * Where the page scrolls, a panel that shrank would make it jump, and the buttons with it. So while
 * the subject and the width stay the same, a panel keeps the greatest height that it has had.
 * @param {string} subject
 */
function holdHeights(subject) {
  const isRoom = getComputedStyle(document.documentElement).getPropertyValue("--is-room") !== "";
  if (isRoom || subject !== shownSubject || innerWidth !== shownWidth) {
    for (const panel of PANELS) panel.style.minHeight = "";
  }
  [shownSubject, shownWidth] = [subject, innerWidth];
  for (const panel of isRoom ? [] : PANELS) panel.style.minHeight = `${panel.getBoundingClientRect().height}px`;
}

/** @param {string} subject What is being stepped through. */
export function fitBoxes(subject = shownSubject) {
  holdHeights(subject);
  for (const box of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-fit]"))) {
    shrinkUntil(box, () => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth);
  }
  const reading = byId("reading");
  shrinkUntil(reading, () => neededPartFits(reading));
}

/**
 * Scrolls a listing to its needed lines, so that it stays still while they run. It moves only for a
 * marked line outside them. `scrollIntoView` would also scroll a chapter around the frame.
 */
export function revealCode() {
  const panel = byId("reading");
  const [marked] = placesOf(panel, "[aria-current]");
  if (!marked) return panel.scrollTo(0, 0);
  const bottom = Math.max(...placesOf(panel, "[data-needed], [aria-current]").map((line) => line.bottom));
  if (bottom <= clearHeight(panel)) return panel.scrollTo(0, 0);
  const firstWholeLine = placesOf(panel, ".listing li").find(({ top }) => bottom - top <= clearHeight(panel) + 1);
  panel.scrollTo(0, Math.min((firstWholeLine ?? marked).top, marked.top));
}

/**
 * Shows the next or the previous part of a text that is longer than its panel. Returns whether there was one.
 * @param {1 | -1} direction
 */
export function turnPage(direction) {
  const panel = byId("reading");
  const line = parseFloat(getComputedStyle(panel).lineHeight);
  const rest = direction > 0 ? panel.scrollHeight - panel.clientHeight - panel.scrollTop : panel.scrollTop;
  if (rest < line / 2) return false;
  panel.scrollBy(0, direction * (panel.clientHeight - 2 * line));
  return true;
}
