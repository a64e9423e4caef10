// Reads the book in Chromium, from a server. Run `node docs/tools/site.js` first.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FOLDER, files, visitSite } from "./visit.js";

const PHONE = { width: 360, height: 740 };
const LAPTOP = { width: 1280, height: 800 };

// The rest are not chapters: the interactive page, the sidebar, the course for printing, the licences,
// the slides and the API.
const NOT_CHAPTERS = /^((hanoi|toc|print|licences)\.html|slides\/|api\/)/;
const hasMoved = (/** @type {string} */ file) => readFileSync(new URL(file, FOLDER)).includes('http-equiv="refresh"');
const pages = files.filter((file) => file.endsWith(".html") && !NOT_CHAPTERS.test(file) && !hasMoved(file));
const chapters = pages.filter((file) => !file.startsWith("source/"));

const { top: BOOK, tab, errors } = await visitSite();

/**
 * Opens a page of the book, with everything unfolded.
 * @param {string} file
 * @param {{ width: number, height: number }} screen
 */
async function open(file, screen) {
  await tab.setViewport(screen);
  await tab.goto(new URL(file, BOOK).href);
  await tab.evaluate(async () => {
    for (const details of document.querySelectorAll("details")) details.open = true;
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    await document.fonts.ready;
  });
}

/**
 * Opens each page, and asserts that a function that runs in it finds no faults.
 * @param {string[]} files
 * @param {{ width: number, height: number }} screen
 * @param {() => string[]} findFaults
 */
async function assertNoFaults(files, screen, findFaults) {
  assert.ok(files.length > 0);
  const faults = [];
  for (const file of files) {
    await open(file, screen);
    const found = [...(await tab.evaluate(findFaults)), ...errors.splice(0)];
    faults.push(...found.map((fault) => `${file}: ${fault}`));
  }
  assert.deepEqual(faults, []);
}

test("the book holds none of the tools that build it", () => {
  assert.deepEqual(
    files.filter((file) => /^(tools|target)\b|node_modules/.test(file)),
    [],
  );
});

/** What is broken, cut off or too wide on the open page. */
function findLayoutFaults() {
  const pictures = [...document.images].filter((image) => image.naturalWidth === 0);
  const boxes = document.querySelectorAll("main, main :is(pre > code, .table-wrapper, p)");
  const tooWide = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1);
  const texts = document.querySelectorAll("main :is(p, li, td)");
  const untypeset = [...texts]
    .flatMap((text) => [...text.childNodes])
    .filter((node) => {
      return node.nodeType === Node.TEXT_NODE && /\$\S/.test(node.textContent ?? "");
    });
  // In "n \log_2 n", the converter gives the subscript a third part, which browsers misdraw.
  const misdrawn = document.querySelectorAll(":is(msub, msup):has(> :nth-child(3))");
  return [
    ...[...misdrawn].map((formula) => `misdrawn: ${formula.textContent}`),
    ...pictures.map((image) => `no picture at ${image.src}`),
    ...tooWide.map((box) => `too wide: ${box.textContent?.trim().slice(0, 60)}`),
    ...untypeset.map((node) => `not typeset: ${node.textContent}`),
  ];
}

test("every page is whole on a phone", () => assertNoFaults(pages, PHONE, findLayoutFaults));

/** The lines of listings that have to wrap. */
function findWrappedLines() {
  const lines = [...document.querySelectorAll("pre .line")];
  const wraps = (/** @type {Element} */ line) =>
    line.clientHeight > 1.5 * parseFloat(getComputedStyle(line).lineHeight);
  return lines.filter(wraps).map((line) => `wraps: ${line.textContent}`);
}

// One test, since opening the chapters is what takes the time.
test("on a laptop, every chapter is whole, no listing of the course wraps, and every link leads somewhere", async () => {
  const faults = [];
  const [anchors, links] = [new Set(), new Map()];
  for (const file of chapters) {
    await open(file, LAPTOP);
    const wrapped = file.startsWith("course/") ? await tab.evaluate(findWrappedLines) : [];
    const found = [...(await tab.evaluate(findLayoutFaults)), ...wrapped, ...errors.splice(0)];
    faults.push(...found.map((fault) => `${file}: ${fault}`));

    const ids = await tab.$$eval("[id]", (all) => all.map((element) => element.id));
    for (const id of ids) anchors.add(new URL(`${file}#${id}`, BOOK).href);
    for (const link of await tab.$$eval("a[href]", (all) => all.map((a) => a.href))) {
      if (!link.startsWith("https:")) links.set(link, file);
    }
  }
  for (const [link, file] of links) {
    const [target, heading] = link.replace(BOOK.href, "").split("#");
    const isThere = heading && target !== "hanoi.html" ? anchors.has(link) : files.includes(target);
    if (!isThere) faults.push(`${file}: nothing is at ${link}`);
  }
  assert.ok(links.size > 0);
  assert.deepEqual(faults, []);
});

test("a link to a heading inside a fold opens that fold alone, and shows the heading", async () => {
  await tab.goto(new URL("course/bibliography.html", BOOK).href);
  await Promise.all([tab.waitForNavigation(), tab.click("main a[href$='#a-shift']")]);
  // Chromium opens the fold by itself. Close it, as an older browser would have left it.
  await tab.$eval("details[open]", (fold) => {
    fold.open = false;
    window.dispatchEvent(new Event("hashchange"));
  });
  const opened = await tab.$$eval("details[open]", (folds) => folds.map((fold) => fold.matches(":has(#a-shift)")));
  assert.deepEqual(opened, [true]);
  assert.ok(await (await tab.$("#a-shift"))?.isIntersectingViewport());
});

test("a link to a heading below a frame shows that heading", async () => {
  const headings = ["2-recursion.html#watch-it-run", "6-closed-form.html#exercises", "13-new-problems.html#exercises"];
  for (const screen of [PHONE, LAPTOP]) {
    await tab.setViewport(screen);
    for (const heading of headings) {
      await tab.goto(new URL(`course/${heading}`, BOOK).href);
      // As in Safari, the browser itself must not make up for a frame that grows.
      await tab.addStyleTag({ content: "* { overflow-anchor: none }" });
      await tab.$$eval("main > p > iframe", (frames) => frames.forEach((frame) => (frame.loading = "eager")));
      await tab.waitForFunction(() => !document.querySelector("main > p > iframe:not([style*=height])"));
      // A frame for the lab grows once more, when its exercise has arrived.
      for (const frame of tab.frames().filter((frame) => frame.url().includes("view=write"))) {
        await frame.waitForSelector(".cm-editor");
      }
      const top = await tab.$eval(":target", (target) => target.getBoundingClientRect().top);
      assert.ok(top >= 0 && top < screen.height / 2, `${heading} is at ${top} on a screen of ${screen.width}`);
    }
  }
});

test("no frame shows a solution until the reader unfolds it", async () => {
  let frames = 0;
  for (const file of chapters.filter((file) => file.startsWith("course/"))) {
    await tab.goto(new URL(file, BOOK).href);
    const addresses = await tab.$$eval("main iframe:not(details *)", (all) => all.map((frame) => frame.src));
    for (const address of addresses.filter((address) => !address.includes("view=write"))) {
      await tab.goto("about:blank");
      await tab.goto(address);
      assert.doesNotMatch(await tab.$eval("body", (body) => body.innerText), /def |fn /, `${file}: ${address}`);
      frames++;
    }
  }
  assert.ok(frames > 0);
});

test("a swipe over a board scrolls the chapter", async () => {
  await tab.setViewport({ ...PHONE, hasTouch: true });
  await tab.goto(new URL("course/1-puzzle.html", BOOK).href);
  await tab.$eval("iframe[src*=play]", (frame) => frame.scrollIntoView({ block: "center" }));
  const frame = await (await tab.waitForSelector("iframe[src*=play][style*=height]"))?.contentFrame();
  const board = await (await frame?.waitForSelector("#board.movable"))?.boundingBox();
  assert.ok(board);
  const before = await tab.evaluate(() => scrollY);
  const [x, y] = [board.x + 40, board.y + board.height / 2];
  const finger = await tab.touchscreen.touchStart(x, y);
  for (let up = 20; up <= 120; up += 20) await finger.move(x, y - up);
  await finger.end();
  await tab.waitForFunction((before) => scrollY > before + 50, { timeout: 20_000 }, before);
});

test("on a phone, a wide table of values continues below, and one of sentences becomes cards", async () => {
  await open("course/13-new-problems.html", PHONE);
  const rows = await tab.$$eval("main > .table-wrapper .fitted tr", (all) => all.map((row) => row.innerText));
  assert.deepEqual(rows.slice(2, 4), ["Load\t100\t101\t110\t111", "Weight\t9\t10\t13\t14"]);
  await open("course/14-choosing.html", PHONE);
  assert.match(await tab.$eval("main > * > .stacked td", (cell) => cell.innerText), /^When\nThe problem holds/);
});

test("the front page shows the puzzle, the race and three ways in, without scrolling", async () => {
  await open("index.html", { width: 1280, height: 640 });
  const bottoms = await tab.$$eval(".front :is(img, a)", (all) => all.map((it) => it.getBoundingClientRect().bottom));
  assert.equal(bottoms.filter((bottom) => bottom > 0 && bottom < 640).length, 5);
});

test("formulas are typeset in the book's own font", async () => {
  await open("course/2-recursion.html", LAPTOP);
  const fonts = await tab.evaluate(() => [...document.fonts].map((f) => `${f.family} ${f.status}`));
  assert.ok(fonts.some((font) => /Latin Modern Math.* loaded/.test(font)));
  assert.ok(await tab.$("blockquote math msup"));
});

test("a phone gets the narrow form of a figure, and a laptop the wide one", async () => {
  const shown = () =>
    tab.$$eval("figure:has(img[src*=steps-3]) img", (images) =>
      images.filter((image) => image.checkVisibility()).map((image) => image.src.split("/").pop()),
    );
  await open("course/2-recursion.html", PHONE);
  assert.deepEqual(await shown(), ["steps-3-narrow.svg"]);
  await open("course/2-recursion.html", LAPTOP);
  assert.deepEqual(await shown(), ["steps-3.svg"]);
});

test("the interactive page is embedded, in a frame that fits it", async () => {
  await open("course/2-recursion.html", PHONE);
  const element = await tab.$("main iframe[src*=learn]");
  await element?.scrollIntoView();
  await tab.waitForSelector("main iframe[src*=learn][style*=height]");
  const frame = await element?.contentFrame();
  assert.ok(frame);
  assert.match(frame.url(), /algorithm=recursive/);
  await frame.waitForFunction(() => document.documentElement.scrollHeight <= innerHeight + 1);
});

test("the sidebar lists the chapters, and keeps the lecturer's pages and the source files folded away", async () => {
  await open("course/1-puzzle.html", LAPTOP);
  const shown = await tab.$$eval(".chapter a[href]", (links) =>
    links.filter((link) => link.checkVisibility()).map((link) => link.textContent?.trim()),
  );
  assert.ok(shown.includes("2. Recursion"));
  assert.deepEqual(shown.slice(-5), ["Teaching", "Grading moves", "The page", "Drawing", "Source files"]);
});

test("the copy button copies commands without their output, and listings whole", async () => {
  /** @param {string} language */
  const copy = (language) =>
    tab.$eval(`pre:has(.language-${language}) button.clip-button`, (button) => {
      // mdBook selects the text in a hidden field, and then asks the browser to copy it.
      let copied;
      document.execCommand = () => Boolean((copied = getSelection()?.toString()));
      button.click();
      return copied;
    });
  await open("course/1-puzzle.html", PHONE);
  assert.equal(await copy("console"), "hanoi state 3 2\nhanoi state 3 2 --format board");
  assert.match((await copy("python")) ?? "", /^""".*"""\n\n\ndef count_moves.*\n {4}"""/);
});

/**
 * The relative luminance of a colour, as the Web Content Accessibility Guidelines define it.
 * @param {string} colour Such as "rgb(0, 0, 255)".
 */
function luminance(colour) {
  const channels = (colour.match(/[\d.]+/g) ?? []).map((value) => Number(value) / 255);
  const [r, g, b] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

test("links have a contrast of at least 4.5 in every theme", async () => {
  await open("course/5-gray.html", LAPTOP);
  for (const theme of ["light", "rust", "coal", "navy", "ayu"]) {
    await tab.$eval(`button#mdbook-theme-${theme}`, (button) => button.click());
    for (const ground of ["html", "blockquote:not([class])"]) {
      const link = await tab.$eval(`${ground} p a`, (a) => getComputedStyle(a).color);
      const back = await tab.$eval(ground, (box) => getComputedStyle(box).backgroundColor);
      const [darker, lighter] = [link, back].map(luminance).sort((a, b) => a - b);
      assert.ok((lighter + 0.05) / (darker + 0.05) >= 4.5, `${theme}: ${link} on ${back}`);
    }
  }
});
