// Binary numbers, with one column for each disk.
import { oneTo } from "../puzzle/rules.js";
import { html } from "./html.js";
import { chip } from "./words.js";

/** The disks in the order of their bits: disk 1 is on the right. @type {(n: number) => number[]} */
export const bitOrder = (n) => oneTo(n).reverse();

/**
 * The n bits of a number, with the bit of one disk in its colour.
 * @type {(number: number, n: number, marked?: number) => unknown[]}
 */
export const bitsOf = (number, n, marked) =>
  bitOrder(n).map((disk) => {
    const bit = (number >> (disk - 1)) & 1;
    return disk === marked ? chip(disk, bit) : bit;
  });

/** @type {(number: number, n: number, marked?: number) => Markup} */
export const binary = (number, n, marked) => html`<span class="binary">${bitsOf(number, n, marked)}</span>`;

/**
 * Each row is a label and its cells. A row that is not known yet has none.
 * @type {(n: number, rows: [string, unknown[]?][]) => Markup}
 */
export function bitTable(n, rows) {
  const unknown = Array(n).fill("·");
  const body = rows.map(
    ([label, cells = unknown]) =>
      html`<tr><th scope="row">${label}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`,
  );
  const disks = bitOrder(n).map((disk) => html`<th scope="col">${chip(disk)}</th>`);
  return html`<table class="bits"><thead><tr><th scope="row">disk</th>${disks}</tr></thead><tbody>${body}</tbody></table>`;
}
