// Sizes, names, colours and motion.
import assert from "node:assert/strict";
import { PHONE, PROJECTOR } from "./visitor.js";

/** @import { Scenario, Visitor } from "./visitor.js" */

const LONG_NAMES = ["--names", "source,auxiliary,destination"];
const LESSONS = ["recursive", "iterative", "alternating", "gray", "closed-form"].map((name) => `algorithm=${name}`);
const VIEWS = [...LESSONS, "view=guess", "view=play", "view=write", "view=all"];

/**
 * The ids of the boxes whose content does not fit, and `html` if the page scrolls.
 * @type {(visitor: Visitor, mayScroll: boolean) => Promise<string[]>}
 */
const overflowing = (visitor, mayScroll) =>
  visitor.page.$$eval(
    "html, [data-fit], .name",
    (boxes, down) => {
      const isTall = (/** @type {Element} */ box) =>
        box.scrollHeight > box.clientHeight + 4 && !(down && box.id === "");
      return boxes.filter((box) => isTall(box) || box.scrollWidth > box.clientWidth).map((box) => box.id || "html");
    },
    mayScroll,
  );

/**
 * The size on the screen of the smallest text that a selector finds.
 * @type {(visitor: Visitor, selector: string) => Promise<number>}
 */
const smallestText = (visitor, selector) =>
  visitor.page.$$eval(selector, (all) => Math.min(...all.map((each) => parseFloat(getComputedStyle(each).fontSize))));

/** @param {Scenario} scenario @param {Scenario} logic */
export function layout(scenario, logic) {
  scenario("every view fits a room's screen and a phone, even with long names", async (visitor) => {
    await visitor.open("", ...LONG_NAMES);
    // 1024 by 576 is a projector at a zoom of 125%.
    for (const screen of [PROJECTOR, { width: 1280, height: 585 }, { width: 1024, height: 576 }, PHONE]) {
      await visitor.page.setViewport(screen);
      for (const view of VIEWS) {
        await visitor.follow(`${view}&disks=8&step=128`);
        assert.deepEqual(
          await overflowing(visitor, screen === PHONE),
          [],
          `${view} at ${screen.width} by ${screen.height}`,
        );
      }
    }
  });

  scenario("what is taught is 22 pixels high on a projector", async (visitor) => {
    await visitor.open("");
    for (const view of VIEWS) {
      await visitor.follow(`${view}&disks=4&step=6&tab=code`);
      const taught = "#sentence, .disk, .chip, .peg-name, td, dd, .listing li, [data-view=write] textarea";
      const size = await smallestText(visitor, taught);
      assert.ok(size >= 22, `${view}: ${size}`);
    }
  });

  scenario("on a phone the board, the sentence and the controls stay in view", async (visitor) => {
    await visitor.page.setViewport(PHONE);
    await visitor.open("disks=8");
    for (const scrolled of [0, 400]) {
      await visitor.page.evaluate((top) => scrollTo(0, top), scrolled);
      const [board, slider] = [await visitor.box("#board"), await visitor.box("#slider")];
      assert.ok(board.top >= 0 && slider.bottom <= PHONE.height);
    }
    const [smallest, rodTop] = [
      await visitor.box("#disk-1"),
      await visitor.page.$eval(
        "#peg-0",
        (peg) => peg.getBoundingClientRect().top + parseFloat(getComputedStyle(peg, "::before").top),
      ),
    ];
    assert.ok(rodTop < smallest.top, "the peg is taller than its tower");
    assert.ok((await smallestText(visitor, ".disk")) <= smallest.bottom - smallest.top, "a digit fits its disk");
  });

  scenario("no button moves from step to step", async (visitor) => {
    for (const screen of [PROJECTOR, PHONE]) {
      await visitor.page.setViewport(screen);
      await visitor.open("", ...LONG_NAMES);
      const button = await visitor.box(visitor.button("forward"));
      for (let click = 1; click <= 5; click++) {
        await visitor.page.mouse.click(button.x, button.y);
        assert.deepEqual(await visitor.box(visitor.button("forward")), button);
      }
      assert.match(await visitor.text("#heading"), /^Step 5 of 7/);
    }
  });

  logic("no button moves on a zoomed phone that is scrolled, with long names in Chinese", async (visitor) => {
    await visitor.open("", "--names", "最初的那一根柱子,中间用来帮忙的柱子,最后要到达的那根柱子");
    for (const screen of [
      PHONE,
      { width: 180, height: 320 },
      { width: 320, height: 500 },
      { width: 640, height: 360 },
    ]) {
      await visitor.page.setViewport(screen);
      for (const view of [...LESSONS, "view=guess", "view=all"]) {
        await visitor.follow(`${view}&disks=4&step=1`);
        await visitor.page.evaluate(() => scrollTo(0, 1e6));
        const button = await visitor.box(visitor.button("forward"));
        for (let step = 2; step <= 9; step++) {
          await visitor.press("ArrowRight");
          assert.deepEqual(await visitor.box(visitor.button("forward")), button, `${view} at ${screen.width}`);
        }
      }
    }
  });

  logic("the style needs nothing that browsers of four years ago lack", async (visitor) => {
    await visitor.open("");
    const style = await visitor.page.$eval("style", ({ textContent }) => textContent);
    assert.ok(!style.includes("light-dark(") && style.includes("-webkit-user-select") && !/^\s*&/m.test(style));
  });

  scenario("an arrow points from the start to the goal between right-to-left names", async (visitor) => {
    await visitor.open("view=all&disks=1&step=1", "--names", "מקור,עזר,هدف");
    const [from, to] = ["#summaries .unit bdi:first-of-type", "#summaries .unit bdi:last-of-type"];
    assert.deepEqual(
      [await visitor.text(from), await visitor.text(to)].map((text) => text.split(" ")[0]),
      ["מקור", "هدف"],
    );
    assert.ok((await visitor.box(from)).right <= (await visitor.box(to)).left);
  });

  logic("names stay text, and are shown whole", async (visitor) => {
    await visitor.page.setViewport(PHONE);
    for (const names of [
      ["<b>", "&amp;", "</script>"],
      ["/* the scripts */", '"the setting"', "W".repeat(64)],
    ]) {
      await visitor.open("step=1", "--names", names.join(","));
      assert.deepEqual(await visitor.texts(".name bdi"), names);
      assert.deepEqual(await overflowing(visitor, true), []);
    }
  });

  logic("the theme reaches the graph", async (visitor) => {
    await visitor.open("view=all&theme=dark");
    const red = () => visitor.page.$eval("#map", (map) => Number(getComputedStyle(map).backgroundColor.match(/\d+/)));
    assert.ok((await red()) < 64);
    await visitor.click("theme");
    assert.ok((await red()) > 192);
  });

  scenario("disks slide, unless motion is unwanted", async (visitor) => {
    await visitor.open("");
    const animations = () =>
      visitor.page.evaluate(() => {
        dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        return document.getAnimations().length;
      });
    assert.ok((await animations()) > 0);
    // Only Chromium lets a test change this setting.
    if ((await visitor.page.browser().version()).startsWith("firefox")) return;
    await visitor.page.emulateMediaFeatures([{ name: "prefers-reduced-motion", value: "reduce" }]);
    assert.equal(await animations(), 0);
  });
}
