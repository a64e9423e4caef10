// Builds each deck, and measures its slides in a browser at 1280 × 720.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { launch } from "./launch.js";

/** The length of each deck, in minutes. */
const DECKS = { lecture: 75, recursion: 10 };
const LEAST_PIXELS = 20;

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

for (const [deck, minutes] of Object.entries(DECKS)) {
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

  test(`every note of ${deck}.md is for the speaker, and they keep to ${minutes} minutes`, () => {
    const notes = readFileSync(build(deck, "txt", "--notes"), "utf8").split(/^---$/m);
    const times = notes.map((note) => {
      const time = note.trim().match(/^(\d):(\d\d)\. /);
      assert.ok(time && !note.includes("source:"), `not a speaker's note: ${note}`);
      return 60 * Number(time[1]) + Number(time[2]);
    });
    assert.deepEqual(
      times,
      times.toSorted((a, b) => a - b),
    );
    assert.ok(Math.max(...times) < minutes && Math.max(...times) >= minutes - 3);
  });
}
