// A lecturer with a clicker cannot scroll, and a small screen must.
import assert from "node:assert/strict";
import { PHONE, PROJECTOR } from "./visitor.js";

/** @import { Scenario, Visitor } from "./visitor.js" */

const NAMES = ["--names", "left,middle,right"];
const ALGORITHMS = ["recursive", "iterative", "alternating", "gray", "closed-form"];

/** A browser's window, with its tool bars, on a projector. */
const WINDOW = { width: 1280, height: 585 };

/**
 * The texts of the elements that are not whole on the screen, or are cut off by their panel.
 * @type {(visitor: Visitor, selector: string) => Promise<string[]>}
 */
async function outOfView(visitor, selector) {
  const [count, hidden] = await visitor.page.$$eval(selector, (all) => {
    const isCut = (/** @type {Element} */ element) => {
      const own = element.getBoundingClientRect();
      const panel = (element.closest("#reading, [data-fit]") ?? element).getBoundingClientRect();
      const [top, bottom] = [Math.max(panel.top, 0), Math.min(panel.bottom, innerHeight)];
      return own.top < top - 1 || own.bottom > bottom + 1 || own.right > panel.right + 1;
    };
    return /** @type {const} */ ([all.length, all.filter(isCut).map((element) => element.textContent)]);
  });
  assert.ok(count > 0, `nothing is ${selector}`);
  return hidden;
}

/** @type {(visitor: Visitor, selector: string) => Promise<number>} */
const textSize = (visitor, selector) =>
  visitor.page.$eval(selector, (element) => parseFloat(getComputedStyle(element).fontSize));

/**
 * Presses Next until the end, and returns each different place that the last line of code has had.
 * @param {Visitor} visitor
 */
const placesOfCode = (visitor) =>
  visitor.page.$eval(visitor.button("forward"), (forward) => {
    const places = new Set();
    while (forward.ariaDisabled === "false" && forward instanceof HTMLElement) {
      places.add(Math.round(document.querySelector(".listing li:last-child")?.getBoundingClientRect().bottom ?? 0));
      forward.click();
    }
    return [...places];
  });

/** @param {Scenario} scenario */
export function projecting(scenario) {
  scenario("the highest stack is whole, and large enough to read", async (visitor) => {
    for (const { names, sizes } of [
      { names: [], sizes: { 5: 20, 8: 15 } },
      { names: NAMES, sizes: { 3: 20, 8: 12 } },
    ]) {
      await visitor.open("", ...names);
      for (const [disks, smallest] of Object.entries(sizes)) {
        await visitor.follow(`algorithm=iterative&disks=${disks}&ahead=${4 * Number(disks)}`);
        assert.equal((await visitor.texts(".task")).length, 2 * Number(disks) + 1);
        assert.deepEqual(await outOfView(visitor, ".task"), []);
        assert.ok((await textSize(visitor, ".task")) >= smallest, `${disks} disks`);
      }
    }
  });

  scenario("the whole idea, and every line of the loop, is in view", async (visitor) => {
    await visitor.open("");
    for (const screen of [PROJECTOR, WINDOW]) {
      await visitor.page.setViewport(screen);
      for (const algorithm of ALGORITHMS) {
        await visitor.follow(`algorithm=${algorithm}&disks=5&step=1`);
        assert.deepEqual(await outOfView(visitor, "#reading > div"), [], algorithm);
        for (const language of ["python", "rust"]) {
          await visitor.follow(`algorithm=${algorithm}&disks=5&step=1&tab=code&language=${language}`);
          assert.match(await visitor.text(".listing [data-needed]"), /move_disk\(|Move::new/);
          assert.deepEqual(await outOfView(visitor, ".listing [data-needed]"), [], algorithm);
        }
      }
    }
  });

  scenario("a clicker turns the pages of a proof, and then goes on to the moves", async (visitor) => {
    await visitor.open("algorithm=closed-form&tab=proof");
    const lastParagraph = "#reading p:last-child";
    for (let page = 0; page < 9 && (await outOfView(visitor, lastParagraph)).length > 0; page++) {
      await visitor.press("PageDown");
    }
    assert.deepEqual(await outOfView(visitor, lastParagraph), []);
    assert.equal(await visitor.position(), "3,2,1//");
    await visitor.press("PageDown");
    assert.equal(await visitor.position(), "3,2//1");
  });

  scenario("a clicker turns the pages of the code too, and then makes one move with each press", async (visitor) => {
    await visitor.open("algorithm=alternating&tab=code");
    for (let page = 0; page < 9 && (await outOfView(visitor, ".code-notes")).length > 0; page++) {
      await visitor.press("PageDown");
    }
    assert.equal(await visitor.position(), "3,2,1//");
    assert.match(await visitor.text(".code-notes, #name-0"), /Python calls it 1.*calls the pegs 1, 2 and 3/);
    await visitor.press("PageDown", "PageDown");
    assert.equal(await visitor.position(), "3/2/1");
  });

  scenario("the text grows with a large screen, and a low screen scrolls", async (visitor) => {
    await visitor.open("algorithm=gray&step=3");
    await visitor.page.setViewport({ width: 1920, height: 1080 });
    assert.ok((await textSize(visitor, "#reading")) >= 33);

    // Two projectors at a zoom of 200%, and a phone on its side.
    for (const [width, height] of [
      [640, 360],
      [960, 540],
      [740, 300],
    ]) {
      await visitor.page.setViewport({ width, height });
      await visitor.page.evaluate(() => scrollTo(0, 9999));
      assert.ok(await visitor.page.$eval("#reading", (text) => scrollY > 0 && text.scrollHeight <= text.clientHeight));
      assert.ok((await textSize(visitor, "#reading > div")) >= 16);
      assert.deepEqual(await outOfView(visitor, "#board, #slider, #reading summary"), []);
    }
  });

  scenario("on a phone the code stays still from line to line", async (visitor) => {
    await visitor.page.setViewport(PHONE);
    await visitor.open("", ...NAMES);
    for (const algorithm of ALGORITHMS) {
      await visitor.follow(`algorithm=${algorithm}&disks=2&by=line`);
      assert.equal((await placesOfCode(visitor)).length, 1, algorithm);
    }
  });

  scenario("on a phone the result of a guess and the score are in view", async (visitor) => {
    await visitor.page.setViewport(PHONE);
    await visitor.open("view=guess&disks=4");
    await visitor.tap("AC");
    assert.match(
      await visitor.text("#caption"),
      /No, it is disk 1 from A to B.*You chose disk 1 from A to C: the wrong peg/,
    );
    assert.deepEqual(await outOfView(visitor, "#heading, #sentence, #score"), []);
  });
}
