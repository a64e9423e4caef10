// The page in a chapter's frame.
import assert from "node:assert/strict";
import { hanoi } from "./command.js";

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

  scenario("the full-screen button fills the screen", async (visitor) => {
    await visitor.open("");
    await visitor.page.click("#full-screen");
    await visitor.page.waitForFunction(() => document.fullscreenElement === document.documentElement);
  });
}
