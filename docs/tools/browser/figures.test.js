// A figure is laid out from an estimate of the width of its texts. This checks the result in a browser.
// HANOI names the command.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { launch } from "./launch.js";

const browser = await launch("chromium");
const page = await browser.newPage();
after(() => browser.close());

/** @param {string[]} words */
const show = (words) =>
  page.setContent(execFileSync(process.env.HANOI ?? "hanoi", ["draw", ...words], { encoding: "utf8" }));

/** Runs in the browser: the texts that leave the figure, or that run into another. */
function misplacedTexts() {
  const figure = document.querySelector("svg")?.getBoundingClientRect() ?? new DOMRect();
  const texts = [...document.querySelectorAll("text")].map((text) => ({ text, box: text.getBoundingClientRect() }));
  /** @type {(a: DOMRect, b: DOMRect) => boolean} */
  const overlap = (a, b) => a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < a.height / 2;
  const misplaced = texts.filter(
    ({ box }) =>
      box.left < figure.left ||
      box.right > figure.right ||
      box.bottom > figure.bottom ||
      texts.some((other) => other.box !== box && overlap(box, other.box)),
  );
  return misplaced.map(({ text }) => text.textContent);
}

const NAMES = [
  "A,B,C",
  "Source,Auxiliary,Destination",
  "WWWWW,MMMMM,@@@@@",
  "Шест,Жердь,Цель",
  `${"m".repeat(64)},O,Q`,
];

test("no text leaves its figure or runs into another", async () => {
  const named = ["position 20", "steps 3", "blocks 2", "calls 3", "calls 5", "graph 1", "graph 3"];
  const figures = [
    ...named.flatMap((figure) => NAMES.map((names) => `${figure} --names ${names}`)),
    ...["ruler 1", "ruler 6", "steps 2 --pegs 16", "steps 10 --rule adjacent --skip 59040"],
  ];
  for (const figure of figures) {
    for (const width of ["320", "1120"]) {
      await show([...figure.split(" "), "--width", width]);
      assert.deepEqual(await page.evaluate(misplacedTexts), [], `${figure} --width ${width}`);
    }
  }
});

test("an arrow points from the start to the goal, in Hebrew and in Arabic", async () => {
  for (const names of [
    ["א", "ב", "ג"],
    ["أ", "ب", "ج"],
  ]) {
    await show(["steps", "1", "--names", names.join(",")]);
    const lefts = await page.$$eval(
      "text",
      (texts, letters) => {
        const caption = texts.find((text) => text.textContent?.includes("→"));
        return letters.map(
          (letter) => caption?.getExtentOfChar(caption.textContent?.trim().indexOf(letter) ?? 0).x ?? NaN,
        );
      },
      [names[0], "→", names[2]],
    );
    assert.ok(lefts[0] < lefts[1] && lefts[1] < lefts[2], `${names}: ${lefts}`);
  }
});
