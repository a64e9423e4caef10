// Makes a table that is too wide for the screen fit, in one of two ways. The table itself is only hidden.
"use strict";

/** A longer cell is a sentence, and not a value. */
const LONGEST_VALUE = 28;

/** @param {Element} table */
const fits = (table) => table.clientWidth <= (table.parentElement?.clientWidth ?? 0);

/**
 * A copy with the first column, and those from `first` up to `end`.
 * @param {HTMLTableElement} table
 * @param {number} first
 * @param {number} end
 */
function copyOf(table, first, end) {
  const copy = /** @type {HTMLTableElement} */ (table.cloneNode(true));
  copy.className = "fitted";
  for (const row of copy.rows) {
    row.replaceChildren(...[...row.cells].filter((_, column) => column === 0 || (column >= first && column < end)));
  }
  return copy;
}

/**
 * Continues the rows below, as a line of text would. Returns whether every part fits.
 * @param {HTMLTableElement} table
 * @param {number} parts
 */
function wrap(table, parts) {
  const columns = table.rows[0].cells.length;
  const each = Math.ceil((columns - 1) / parts);
  const copies = [];
  for (let first = 1; first < columns; first += each) copies.push(copyOf(table, first, first + each));
  table.after(...copies);
  if (copies.every(fits)) return true;
  for (const copy of copies) copy.remove();
  return false;
}

/**
 * Shows each row as a card, with each cell below its heading.
 * @param {HTMLTableElement} table
 */
function stack(table) {
  const copy = copyOf(table, 1, Infinity);
  copy.classList.add("stacked");
  for (const cell of copy.querySelectorAll("td")) {
    if (!cell.hasChildNodes()) continue;
    const heading = Object.assign(document.createElement("span"), { className: "heading" });
    heading.append(...copy.rows[0].cells[cell.cellIndex].cloneNode(true).childNodes);
    cell.prepend(heading);
  }
  table.after(copy);
}

/** @param {HTMLTableElement} table */
function fitTable(table) {
  const cells = [...table.querySelectorAll("td")];
  const hasSentences = cells.some((cell) => (cell.textContent ?? "").length > LONGEST_VALUE);
  // In a narrow column, a sentence would have one word on each line.
  const isCramped = (/** @type {Element} */ cell) =>
    (cell.textContent ?? "").length > LONGEST_VALUE && cell.clientWidth > 0 && cell.clientWidth < 130;
  if (fits(table) && !cells.some(isCramped)) return;
  table.classList.add("too-wide");
  const mostParts = hasSentences ? 0 : table.rows[0].cells.length - 1;
  for (let parts = 2; parts <= mostParts; parts++) if (wrap(table, parts)) return;
  stack(table);
}

/** @param {Element | null} part The whole page, or one fold. */
function fitTables(part = document.querySelector("main:not(.paper)")) {
  part?.querySelectorAll(".fitted").forEach((copy) => copy.remove());
  part?.querySelectorAll(".too-wide").forEach((table) => table.classList.remove("too-wide"));
  part?.querySelectorAll("table").forEach(fitTable);
}

fitTables();
document.fonts.addEventListener("loadingdone", () => fitTables());
document.addEventListener("toggle", ({ target }) => fitTables(/** @type {Element} */ (target)), { capture: true });
// A phone changes the window's height as it scrolls, which no table needs to know.
let tablesWidth = innerWidth;
window.addEventListener("resize", () => {
  if (innerWidth !== tablesWidth) fitTables();
  tablesWidth = innerWidth;
});
