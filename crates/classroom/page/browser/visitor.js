// What a student can do with the page, and what they can see on it.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { hanoi } from "./command.js";

/** @import { KeyInput, Page } from "puppeteer-core" */
/** @typedef {(name: string, steps: (visitor: Visitor) => Promise<void>) => void} Scenario */

export const PHONE = { width: 360, height: 640 };
export const PROJECTOR = { width: 1280, height: 720 };

let filesWritten = 0;

export class Visitor {
  /** @param {Page} page @param {string} folder */
  constructor(page, folder) {
    this.page = page;
    this.folder = folder;
  }

  /** Saves a file, and returns its address. @param {string} html */
  save(html) {
    const file = join(this.folder, `${++filesWritten}.html`);
    writeFileSync(file, html);
    return pathToFileURL(file).href;
  }

  /** Opens a new copy of the page from disk. @param {string} address @param {...string} words */
  async open(address, ...words) {
    await this.page.goto(`${this.save(hanoi("page", ...words))}#${address}`);
  }

  /** Opens the same address in another tab, which the scenario must close. */
  async openSecondTab() {
    const page = await this.page.browser().newPage();
    await page.goto(this.page.url());
    return new Visitor(page, this.folder);
  }

  /** Changes the address of the open page, as following a link does. @param {string} address */
  follow(address) {
    return this.page.evaluate(
      (hash) =>
        new Promise((done) => {
          addEventListener("hashchange", () => done(null), { once: true });
          location.hash = hash;
        }),
      address,
    );
  }

  /** @param {string} action @param {string} [value] */
  button(action, value) {
    return `[data-action="${action}"]${value ? `[data-value="${value}"]` : ""}:not([hidden])`;
  }

  /** @param {string} action @param {string} [value] */
  click(action, value) {
    return this.page.click(this.button(action, value));
  }

  /** Goes back to the newest version whose entry in the menu has these words. @param {string} words */
  async goBackTo(words) {
    const value = await this.page.$$eval(
      "#history option",
      (options, wanted) => options.find(({ text }) => text.includes(wanted))?.value,
      words,
    );
    await this.page.select("#history", value ?? "no such version");
  }

  /** @param {...KeyInput} keys */
  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** @param {string} selector */
  texts(selector) {
    return this.page.$$eval(selector, (all) => all.map((each) => each.textContent.replace(/\s+/g, " ").trim()));
  }

  /** @param {string} selector */
  async text(selector) {
    return (await this.texts(selector)).join(" | ");
  }

  /** @param {string} selector @param {string} words */
  async waitForText(selector, words) {
    const has = (/** @type {string} */ where, /** @type {string} */ what) =>
      document.querySelector(where)?.textContent.replace(/\s+/g, " ").includes(what);
    await this.page.waitForFunction(has, { polling: 50 }, selector, words);
  }

  /** Where something comes to rest. @param {string} selector */
  box(selector) {
    return this.page.$eval(selector, (element) => {
      for (const animation of document.getAnimations()) animation.finish();
      const { left, right, top, bottom } = element.getBoundingClientRect();
      return { left, right, top, bottom, x: (left + right) / 2, y: (top + bottom) / 2 };
    });
  }

  /** Clicks pegs, given by their letters. @param {string} letters */
  async tap(letters) {
    for (const letter of letters) {
      const { x, y } = await this.box(`#peg-${"ABC".indexOf(letter)}`);
      await this.page.mouse.click(x, y);
    }
  }

  /** The position as it is drawn, in the command's notation. A lifted disk is on no peg. */
  position() {
    return this.page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.finish();
      const disks = Array.from(document.querySelectorAll(".disk"), (disk) => ({
        disk,
        box: disk.getBoundingClientRect(),
      }));
      const stacks = Array.from(document.querySelectorAll(".peg"), (peg) => {
        const { left, right, bottom } = peg.getBoundingClientRect();
        const above = disks
          .filter(({ box }) => box.left >= left && box.right <= right)
          .sort((a, b) => b.box.top - a.box.top);
        const resting = above.filter(({ box }, level) => bottom - box.bottom < (level + 0.5) * box.height);
        return resting.map(({ disk }) => disk.textContent).join(",");
      });
      return stacks.join("/");
    });
  }
}
