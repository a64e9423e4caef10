// Builds each deck, and measures its slides in a browser at 1280 × 720.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "./launch.js";

const LEAST_PIXELS = 20;
/** What the lecture leaves free, for questions and a late start. */
const SPARE_MINUTES = 5;

const docs = fileURLToPath(new URL("../..", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
for (const pictures of ["figures", "results"]) symlinkSync(join(docs, pictures), join(folder, pictures));
const browser = await launch("chromium");
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

/**
 * Builds a deck, and returns the file.
 * @param {string} deck
 * @param {string} extension
 * @param {string} flag
 */
function build(deck, extension, flag) {
  const file = join(folder, "slides", `${deck}.${extension}`);
  const [source, theme] = [join(docs, "slides", `${deck}.md`), join(docs, "slides", "theme.css")];
  execFileSync("npx", ["marp", source, "--no-stdin", flag, "-o", file, "--theme-set", theme], { stdio: "pipe" });
  return file;
}

/**
 * Runs in the browser: what is on a slide, and where.
 * @param {HTMLElement} slide
 */
function measure(slide) {
  const { left, top, right } = slide.getBoundingClientRect();
  const boxes = [...slide.querySelectorAll("img, table, pre")].map((element) => element.getBoundingClientRect());
  const sizes = [parseFloat(getComputedStyle(slide, "::after").fontSize)];
  const texts = document.createTreeWalker(slide, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const [text, parent] = [texts.currentNode, texts.currentNode.parentElement];
    if (!parent || !text.textContent?.trim() || parent.closest("script, style")) continue;
    const range = document.createRange();
    range.selectNode(text);
    boxes.push(range.getBoundingClientRect());
    // Marp can shrink a listing to fit, which its font size does not show.
    const scale = parent.getBoundingClientRect().height / parent.offsetHeight;
    sizes.push(parseFloat(getComputedStyle(parent).fontSize) * (scale < 0.95 ? scale : 1));
  }
  return {
    title: slide.querySelector("h1, h2")?.textContent,
    sizes,
    pictures: [...slide.querySelectorAll("img")].map(({ src, width, height }) => ({ src, width, height })),
    bottom: Math.max(...boxes.map((box) => box.bottom - top)),
    sticksOut: boxes.some((box) => box.left < left || box.right > right),
    scrolls: [...slide.querySelectorAll("pre, code, table")].some((box) => box.scrollWidth > box.clientWidth + 1),
  };
}

/**
 * The size of the smallest text in a picture, as it is shown.
 * @param {{ src: string, width: number, height: number }} picture
 */
function smallestText({ src, width, height }) {
  const svg = readFileSync(fileURLToPath(src), "utf8");
  const [, , across, down] = (svg.match(/viewBox="(.*?)"/)?.[1] ?? "").split(" ").map(Number);
  const sizes = [...svg.matchAll(/font-size="(.*?)"/g)].map((match) => Number(match[1]));
  assert.ok(sizes.length > 0, `${src} has no text`);
  return Math.min(...sizes) * Math.min(width / across, height / down);
}

/**
 * The minutes of all of a deck's slides. Each note must start as in "3 minutes, from 0:14."
 * @param {string} deck
 */
function minutesOf(deck) {
  let total = 0;
  const notes = readFileSync(build(deck, "txt", "--notes"), "utf8").split(/^---$/m);
  for (const [index, note] of notes.entries()) {
    const slide = `slide ${index + 1} of ${deck}.md`;
    const time = note.trim().match(/^(\d+) minutes?, from (\d):(\d\d)\./);
    assert.ok(time, `${slide} does not state its minutes`);
    assert.ok(!note.includes("source:"), `${slide} names a listing's source in its note`);
    assert.equal(60 * Number(time[2]) + Number(time[3]), total, `${slide} does not start when the one before ends`);
    total += Number(time[1]);
  }
  return total;
}

/**
 * The minutes that a page of the docs gives, on the line that starts with these words.
 * @param {string} page
 * @param {string} start
 */
function promised(page, start) {
  const lines = readFileSync(join(docs, page), "utf8").split("\n");
  const minutes = lines.find((line) => line.startsWith(start))?.match(/(\d+) minutes/);
  assert.ok(minutes, `${page} has no line with minutes that starts with ${start}`);
  return Number(minutes[1]);
}

test("the lecture fits the time that the week's plan gives it", () => {
  const [taken, given] = [minutesOf("lecture"), promised("classroom/teaching.md", "## The lecture")];
  assert.ok(taken + SPARE_MINUTES <= given, `${taken} of ${given} minutes leaves fewer than ${SPARE_MINUTES} spare`);
});

const sources = readdirSync(join(docs, "slides")).filter((file) => file.endsWith(".md"));
for (const deck of sources.map((file) => basename(file, ".md"))) {
  test(`every slide of ${deck}.md is legible, fits, and uses its room`, async () => {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 720 });
    await page.goto(pathToFileURL(build(deck, "html", "--template=bare")).href);
    const slides = await page.$$("section");
    assert.ok(slides.length > 1);
    const faults = [];
    for (const slide of slides) {
      const { title, sizes, pictures, bottom, sticksOut, scrolls } = await slide.evaluate(measure);
      const smallest = Math.min(...sizes, ...pictures.map(smallestText));
      if (!(smallest >= LEAST_PIXELS)) faults.push(`${title}: text of ${smallest} px`);
      if (sticksOut || scrolls) faults.push(`${title}: too wide`);
      if (bottom > 700) faults.push(`${title}: too tall`);
      if (bottom < 540) faults.push(`${title}: the last quarter is empty`);
    }
    assert.deepEqual(faults, []);
  });

  test(`every slide of ${deck}.md states its minutes, and they add up to what the manual says`, () => {
    assert.equal(minutesOf(deck), promised("classroom/drawing.md", `| \`docs/slides/${deck}.md\``));
  });
}
