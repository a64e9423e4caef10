// The lab, the slides, the search and the printed course, from a server. Run `node docs/tools/site.js` first.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { afterEach, test } from "node:test";
import { fileURLToPath } from "node:url";
import { Student } from "../../../crates/classroom/page/browser/student.js";
import { FOLDER, files, visitSite } from "./visit.js";

const DOCS = new URL("../../", import.meta.url);

const { top, tab, errors } = await visitSite();
await tab.evaluateOnNewDocument(() => Object.assign(window, { print: () => (document.title = "printed") }));
afterEach(() => assert.deepEqual(errors.splice(0), []));

/** @param {string} file */
const open = (file) => tab.goto(new URL(file, top).href);

/** @param {string} folder */
const markdownIn = (folder) => readdirSync(new URL(folder, DOCS)).filter((file) => file.endsWith(".md"));

/** @param {string} selector */
const textsOf = (selector) => tab.$$eval(selector, (all) => all.map((element) => element.textContent ?? ""));

/** @param {Uint8Array} pdf */
const textOf = (pdf) => execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" }).replace(/\s+/g, " ");

/**
 * What the search shows for some words: each result's place, and its text.
 * @param {string} page
 * @param {string} words
 */
async function search(page, words) {
  await open(`${page}?search=${encodeURIComponent(words)}`);
  await tab.waitForSelector("#mdbook-searchresults-header:not(:empty)");
  return (await textsOf("#mdbook-searchresults li")).join("\n");
}

test("the welcome page leads to the lab, and Python runs there", async () => {
  await open("index.html");
  const student = new Student(tab, "");
  await student.visit(await tab.$eval("main a[href*='view=write']", (link) => link.href));
  assert.match(
    await student.run("def count_moves(n):\n    return 2**n\n\ncount_moves(1)"),
    /returned 1, and the right answer is 0/,
  );
});

test("the lecturer's page leads to every deck, and each has its pictures", async () => {
  await open("classroom/teaching.html");
  const decks = await tab.$$eval("main a[href^='../slides/']", (links) => links.map((link) => link.href));
  assert.equal(decks.length, markdownIn("slides/").length);
  for (const deck of decks) {
    await tab.goto(deck);
    const widths = await tab.$$eval("section img", (images) => images.map((image) => image.naturalWidth));
    assert.ok(widths.length > 0 && !widths.includes(0), deck);
  }
});

test("a page that has moved is still found at its old address, with its heading", async () => {
  await open("class.html#gradescope");
  await tab.waitForSelector("#gradescope");
  assert.match(tab.url(), /classroom\/class\.html#gradescope$/);
});

test("the search finds a question, but neither its answer nor a folded listing", async () => {
  assert.match(await search("index.html", "tallest"), /tallest tower/);
  assert.doesNotMatch(await search("index.html", "hour"), /An hour has|[⟦⟧]/);
  assert.doesNotMatch(await search("index.html", "toUnsignedString countMoves"), /1\. The puzzle/);
});

test("the search shows no listing of a program, even from the manual", async () => {
  for (const words of ["move_tower", "recursion", "spare"]) {
    const found = await search("index.html", words);
    assert.ok(found !== "" && !/move_tower\(n - 1|[⟪⟫]/.test(found), found);
  }
});

test("the search for a term puts the section that defines it first", async () => {
  for (const [term, section] of [
    ["rung", /^7\. Going fast/],
    ["Plain forms", /^2\. Recursion/],
    ["the Gray code", /^5\. The Gray code/],
    ["recursion", /^2\. Recursion/],
    ["checksum", /^7\. Going fast/],
    ["Frame-Stewart", /^9\. The graph of positions » Four pegs/],
  ]) {
    assert.match(await search("index.html", String(term)), RegExp(section));
  }
});

test("a chapter leads to its lesson, its plain form and its rungs in the API, which has no classroom crate", async () => {
  await open("course/5-gray.html");
  const links = await tab.$$eval("#in-the-workspace + p + ul a[href*='api/']", (all) => all.map((link) => link.href));
  assert.deepEqual(
    links.slice(0, 3).map((link) => link.replace(`${top}api/`, "")),
    ["hanoi_gray/index.html", "src/hanoi_gray/plain.rs.html", "src/hanoi_gray/tuned/lowest_one.rs.html"],
  );
  await open("api/hanoi_solvers/index.html");
  assert.equal((await textsOf(".docblock a[href$='/tuned/index.html']")).length, 5);
  await Promise.all([tab.waitForNavigation(), tab.click(".docblock a[href$='trait.Solver.html']")]);
  assert.match(await tab.title(), /^Solver/);
  assert.ok(!files.some((file) => file.startsWith("api/hanoi_lab")));
});

test("the licences cover Python's libraries, the book, the slides and the command", async () => {
  await open("index.html");
  await Promise.all([tab.waitForNavigation(), tab.click("main a[href='licences.html']")]);
  const [text] = await textsOf("body");
  for (const notice of ["Stefan Krah", "Ivan Sagalaev", "Mark Dalgleish", "@codemirror/view", "* rayon "]) {
    assert.ok(text.includes(notice), notice);
  }
});

test("the search finds the lecturer's pages only from one of them", async () => {
  assert.doesNotMatch(await search("index.html", "solved assistants"), /--solved|Teaching »/);
  assert.match(await search("classroom/lab.html", "assistants"), /--solved/);
});

test("no page of the course mentions --solved", () => {
  const course = ["index.html", ...files.filter((file) => /^course\/.*html$/.test(file))];
  assert.deepEqual(
    course.filter((file) => readFileSync(new URL(file, FOLDER), "utf8").includes("--solved")),
    [],
  );
});

test("the printer icon gives the course alone, with nothing folded, and the answers at the end", async () => {
  await open("course/1-puzzle.html");
  await Promise.all([tab.waitForNavigation(), tab.click("a[href$='print.html']")]);
  const chapters = markdownIn("course/").map((file) => readFileSync(new URL(`course/${file}`, DOCS), "utf8"));
  const titles = await textsOf("main > section > h1");
  assert.deepEqual([titles.length, titles[0], titles.at(-1)], [chapters.length + 1, "Welcome", "Answers"]);
  assert.deepEqual(await textsOf("main :is(details, iframe)"), []);

  const count = (/** @type {RegExp} */ pattern) => chapters.join("").match(pattern)?.length;
  const answers = await textsOf("section:last-of-type > .answer > h3");
  const folds = await textsOf("section:last-of-type > .answer > .unfolded");
  assert.equal(folds.length, count(/<summary>(Answer|Hint)\b/g));
  assert.equal(new Set(answers).size, answers.length, "two answers have the same name");
  assert.equal((await textsOf(".to-answer")).length, answers.length);
  assert.ok(answers.includes("Question 4 of chapter 14, in “Problem 1”"), answers.join("\n"));
  assert.equal((await textsOf("main figure")).length, count(/^!\[/gm));
  assert.ok((await textsOf(".online .address")).includes(`${top}hanoi.html#view=play&disks=3`));

  const dead = await tab.$$eval("main a[href^='#']", (links) =>
    links.map((link) => decodeURIComponent(link.hash.slice(1))).filter((id) => !document.getElementById(id)),
  );
  assert.deepEqual(dead, []);
});

test("the PDF has the listings, the answers and solutions at the end, and no address on the computer that built it", () => {
  const pdf = new URL("course.pdf", FOLDER);
  const [course, answers] = textOf(readFileSync(pdf)).split("Question 1 of “Welcome”");
  assert.match(course, /Exercise 2: see the answers at the end page \d+/);
  assert.match(course, /hanoi\.html#view=play&disks=3/);
  assert.match(course, /static long byDoubling/);
  assert.doesNotMatch(course, /"""Exercise \d|public class Ex\d|def (judge|scramble)\(/);
  assert.match(answers, /def count_moves.*public class Ex1Count/);
  assert.match(answers, /Exercise 2 of chapter 1 page \d+ Answer An hour has/);
  assert.match(answers, /the short way leads through the third triangle/);
  const links = execFileSync("pdfinfo", ["-url", fileURLToPath(pdf)], { encoding: "utf8" });
  assert.doesNotMatch(course + answers + links, /file:|--solved/);
});

test("the PDF's contents give the page of each chapter, and no page is blank", () => {
  const text = execFileSync("pdftotext", ["-layout", fileURLToPath(new URL("course.pdf", FOLDER)), "-"]).toString();
  const pages = text.split("\f").slice(0, -1);
  const contents = [...pages[0].matchAll(/^ *(\S.*?) +page (\d+)$/gm)];
  assert.equal(contents.length, markdownIn("course/").length + 1);
  for (const [, title, page] of contents) assert.equal(pages[Number(page) - 1].trim().split("\n")[0], title);
  assert.deepEqual(
    pages.filter((page) => page.trim().split("\n").length < 2),
    [],
  );
});

test("a chapter prints with its own answers, and is the same afterwards", async () => {
  await open("course/9-graph.html");
  const folds = await textsOf("details");
  assert.match(
    textOf(await tab.pdf()),
    /^9\. The graph .*Question 1: see the answers at the end.* Answers .*the short way leads through/,
  );
  assert.deepEqual(await textsOf("details"), folds);
  assert.equal(await tab.$(".paper"), null);
});

test("in the manual, the printer icon prints the open page", async () => {
  await open("commands.html");
  await tab.click("a[href$='print.html']");
  assert.deepEqual([await tab.title(), tab.url()], ["printed", `${top}commands.html`]);
});
