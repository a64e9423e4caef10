// What `hanoi page` was asked for.
import { byId } from "../parts/html.js";
import { thirdPeg } from "../puzzle/rules.js";

/** @type {Setting} */
export const setting = JSON.parse(byId("setting").textContent ?? "");

/** @type {(n: number) => Tower} */
export const towerOf = (n) => ({ n, from: setting.from, to: setting.to, spare: thirdPeg(setting.from, setting.to) });

export const LETTERS = ["A", "B", "C"];

/** Names too long for a sentence or a table stand on the board only, each beside its letter. */
export const labels = setting.names.every((name) => name.length <= 12) ? setting.names : LETTERS;
