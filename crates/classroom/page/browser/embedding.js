// The page in a chapter's frame.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { hanoi } from "./command.js";

const BOOK_SCRIPT = new URL("../../../../docs/style/book.js", import.meta.url);

/**
 * Opens a new chapter with the book's own script, and returns the frame that the script makes.
 * @param {import("./visitor.js").Visitor} visitor
 * @param {string} address
 */
async function openChapter(visitor, address) {
  writeFileSync(join(visitor.folder, "hanoi.html"), hanoi("page"));
  await visitor.page.goto(
    visitor.save(`<!DOCTYPE html><html class="navy">
      <style>.navy { color-scheme: dark } body { height: 9000px } iframe { width: 750px }</style>
      <p><a href="hanoi.html#${address}">Try it</a></p><script src="${BOOK_SCRIPT}"></script>`),
  );
  const frame = await (await visitor.page.waitForSelector("iframe[style*=height]"))?.contentFrame();
  assert.ok(frame);
  return frame;
}

/** @type {(frame: import("puppeteer-core").Frame) => Promise<string>} */
const headingOf = (frame) => frame.$eval("#heading", (heading) => heading.textContent);

/** @param {import("./visitor.js").Scenario} scenario */
export function embedding(scenario) {
  scenario("a frame fits one view, and leaves its chapter alone", async (visitor) => {
    const { page } = visitor;
    const source = `${visitor.save(hanoi("page"))}#algorithm=alternating&step=2&embed=1`;
    await page.goto(
      visitor.save(`<!DOCTYPE html>
      <script>onmessage = ({ data }) => (document.querySelector("iframe").height = data.hanoiHeight);</script>
      <div style="height: 2000px"></div><iframe src="${source}" width="750" style="border: 0"></iframe>`),
    );
    const frame = await (await page.waitForSelector("iframe[height]"))?.contentFrame();
    assert.ok(frame);
    const chapter = () => page.evaluate(() => [scrollY, history.length, document.activeElement?.tagName]);
    const [, entries] = await chapter();

    await frame.evaluate(() => {
      for (const action of ["moreDisks", "forward", "forward"]) {
        const button = document.querySelector(`[data-action=${action}]`);
        if (button instanceof HTMLElement) button.click();
      }
    });
    assert.deepEqual(await chapter(), [0, entries, "BODY"]);
    const shown = await frame.evaluate(() => document.body.innerText);
    assert.match(shown, /Step 2 of 15/);
    assert.doesNotMatch(shown, /Side by side|Closed form/);
    await frame.waitForFunction(() => Math.abs(document.body.offsetHeight - innerHeight) <= 1, { polling: 50 });
  });

  scenario("a frame has the book's theme", async (visitor) => {
    const frame = await openChapter(visitor, "view=all");
    assert.equal(await frame.evaluate(() => getComputedStyle(document.body).colorScheme), "dark");
    await visitor.page.evaluate(() => (document.documentElement.className = "light"));
    await frame.waitForFunction(() => getComputedStyle(document.body).colorScheme === "light", { polling: 50 });
  });

  scenario("a frame has the keys only while it is on the screen, and never PageDown", async (visitor) => {
    const { page } = visitor;
    const frame = await openChapter(visitor, "view=learn");
    await frame.click("#heading");
    await visitor.press("ArrowRight");
    assert.match(await headingOf(frame), /^Step 1 of 7/);

    await visitor.press("PageDown");
    await page.waitForFunction(() => scrollY > 100, { polling: 50 });
    assert.match(await headingOf(frame), /^Step 1 of 7/);

    await page.evaluate(() => scrollTo(0, 2000));
    await page.waitForFunction(() => document.activeElement === document.body, { polling: 50 });
  });

  scenario("each chapter has its own game, and its link takes the game along", async (visitor) => {
    const first = await openChapter(visitor, "view=play&disks=1");
    const firstChapter = visitor.page.url();
    await first.click("#peg-0");
    await first.click("#peg-2");
    const link = await first.$eval("a#alone", ({ href }) => href);

    assert.match(await headingOf(await openChapter(visitor, "view=play&disks=1")), /^0 moves made/);
    await visitor.page.goto(firstChapter);
    const again = await (await visitor.page.waitForSelector("iframe[style*=height]"))?.contentFrame();
    assert.equal(again && (await headingOf(again)), "✓ Solved in 1 move");
    await visitor.page.goto(link);
    assert.equal(await visitor.text("#heading"), "✓ Solved in 1 move");
  });

  scenario("the full-screen button fills the screen", async (visitor) => {
    await visitor.open("");
    await visitor.page.click("#full-screen");
    await visitor.page.waitForFunction(() => document.fullscreenElement === document.documentElement);
  });
}
