// The lab as the site has it, first in Chromium and then in Firefox.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { launch } from "../../../../docs/tools/browser/launch.js";
import { writeLab } from "../../../../docs/tools/lab.js";
import { HANOI, hanoi } from "./command.js";
import { serve } from "./host.js";
import { Student } from "./student.js";
import { PHONE, PROJECTOR } from "./visitor.js";

const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
after(() => rmSync(folder, { recursive: true }));

writeLab(join(folder, "site"));
hanoi("lab", "new", join(folder, "solved"), "--language", "python", "--solved");

// Here, exercise 8 is a further one.
const DATA = join(folder, "site/browser-lab/exercises.json");
/** @type {LabData} */
const { files, exercises } = JSON.parse(readFileSync(DATA, "utf8"));
exercises[7].is_further = true;
writeFileSync(DATA, JSON.stringify({ files, exercises }));

const host = await serve(join(folder, "site"));
const LAB = `${host.address}hanoi.html#view=write`;

/** @param {number} number */
const solution = (number) => readFileSync(join(folder, "solved", exercises[number - 1].file), "utf8");

/** @type {(name: string, content: string | Buffer) => string} */
function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** @param {Buffer} zip */
function grade(zip) {
  const words = ["lab", "grade", saved("hanoi-lab.zip", zip), "--unconfined", "--format", "json"];
  return JSON.parse(spawnSync(HANOI, words, { encoding: "utf8" }).stdout);
}

/** For the slow checks, which one browser is enough for. @param {Student} student */
const isChromium = async ({ page }) => !(await page.browser().version()).startsWith("firefox");

/** Loading Python takes seconds, so a scenario that runs nothing does without it. */
const withholdPython = () => (host.missing = ["browser-lab/pyodide/python_stdlib.zip"]);

/** @param {Student} student */
async function doTheWholeLab(student) {
  host.asked = [];
  await student.visit(`${LAB}&exercise=99`);
  assert.match(await student.text("#task"), /^This lab has no exercise 99/);
  assert.ok(!host.asked.some((file) => file.includes("pyodide")), "Python waits until it is needed");
  assert.equal(await student.page.$$eval(".hint", (all) => all.filter((hint) => hint.checkVisibility()).length), 1);

  withholdPython();
  assert.match(await student.run(solution(1)), /^Python could not be loaded/);
  host.missing = [];
  for (let number = 1; number <= 7; number++) {
    assert.match(await student.run(solution(number)), /^✓ It passes all/);
    if (number < 7) await student.click("goOn");
  }
  const zip = await student.download("#verdict [data-download]");
  if (await isChromium(student)) assert.equal(grade(zip).total, 7);
  assert.ok(zip.includes("README.md") && zip.includes(exercises[6].file) && !zip.includes(exercises[7].file));

  await student.click("exercise", "8");
  await student.write(solution(8));
  assert.ok((await student.download("#hand-in [data-download]")).includes(exercises[7].file));
  await student.reload();
  assert.equal(await student.text("#progress"), "7 of 7 pass");
  await raceTheSolvers(student);
}

/** @param {Student} student */
async function raceTheSolvers(student) {
  await student.click("exercise", "3");
  assert.match(await student.run(solution(3).replace("(n, start, goal)", "(min(n, 10), start, goal)")), /It passes/);
  await student.click("showRace");
  const names = ["gray", "recursive", "iterative", "alternating", "closed-form"];
  for (const name of names) {
    assert.ok(await student.page.$('#start-race[aria-disabled="true"]'), "the guess comes first");
    await student.click("guessNext", name);
  }
  await student.click("startRace");
  await student.page.waitForSelector("#race svg", { timeout: 240_000 });
  assert.match(await student.text("#race"), /The order is.*Each disk made.*iterative has no time.* wrong moves/);
  const picture = String(await student.download("#save-chart"));
  assert.equal(picture.match(/<polyline/g)?.length, 4);
  assert.match(picture, /^<svg xmlns[^]*#0072b2[^]*Measured in a browser/);
}

/** @param {Student} student */
async function hearTheTrueCause(student) {
  await student.visit(LAB);
  /** @type {(...lines: string[]) => Promise<string>} */
  const run = (...lines) => student.run(solution(1).replace("    moves = 0", `    ${lines.join("\n    ")}`));
  assert.match(await run("moves = int(input())"), /passes the arguments to your function, so there is nothing to read/);
  assert.match(await run("moves = len(range(2**40))"), /has 32 bits/);
  assert.match(await run("moves = 0", "for k in range(10**6 * (n == 9)): print(k, [k] * 30)"), /^✓ It passes/);
  await run("class Stack:", "    def __init__(self): self.items = [7]", "moves = Stack()");
  assert.match(await student.text("#calls"), /Stack\(items=\[7\]\)/);
  assert.match(await run("moves\u00a0= “0”", "\tpass"), /a tab.*a no-break.*a curly quote/);
  assert.equal((await student.page.$$(".pasted")).length, 4);
  assert.match(await run("moves = []", "while True: moves.append([0] * 10**7)"), /ran out of memory/);

  await student.write(solution(1).replace("moves = 0", "while True: pass"));
  await student.click("run");
  await student.click("stop");
  assert.equal(await student.text("#verdict"), "You stopped it.");

  if (!(await isChromium(student))) return;
  // Only Python 3.14 has such strings.
  assert.match(await run('t"{n}"', "moves = 0"), /^✓ It passes/);
  assert.notEqual(grade(await student.download("#hand-in [data-download]")).ex1, 0);
}

/** @param {Student} student */
async function meetABadHost(student) {
  host.types[".js"] = "text/plain";
  await student.page.goto(LAB);
  await student.waitForText("#task", "sends tools.js as text/plain");
  host.types[".js"] = "text/javascript";
  await student.click("loadAgain");
  await student.page.waitForSelector(".cm-content");
  if (!(await isChromium(student))) return;
  host.stalled = ["browser-lab/pyodide/python_stdlib.zip"];
  assert.match(await student.run(solution(1)), /Nothing has arrived for 20 seconds.*Press Run to try again/);
  host.stalled = [];
  assert.match(await student.run(), /^✓ It passes/);
}

/** @param {Student} student */
async function takeTwoCourses(student) {
  withholdPython();
  await student.page.evaluateOnNewDocument(() => {
    if (navigator.storage) navigator.storage.persist = async () => Boolean((document.title = "Asked to persist"));
  });
  await student.visit(LAB);
  await student.page.evaluate(() => localStorage.setItem("hanoi draft ex2_recursion.py", '"# From 0.2.0"'));
  await student.write("# In the first course");
  assert.equal(await student.page.title(), "Asked to persist");
  await student.visit(LAB.replace("~lecturer", "~other"));
  assert.match(await student.code(), /TODO/);
  await student.write("# In the second");

  await student.visit(LAB);
  assert.equal(await student.code(), "# In the first course");
  assert.match(await student.text("#keeping"), /^Not downloaded: 1, 2\./);
  await student.download("#hand-in [data-download]");
  await student.reload();
  assert.doesNotMatch(await student.text("#keeping"), /Not downloaded/);
  await student.click("exercise", "2");
  assert.equal(await student.code(), "# From 0.2.0");
}

/** @param {Student} student */
async function makeMistakes(student) {
  await student.page.setViewport(PHONE);
  await student.visit(`${LAB}&exercise=3`);
  assert.match(await student.run(solution(3).replace("n - 1, spare, goal", "n - 1, start, goal")), /2 disks. Step 3/);
  await student.waitForText("#heading", "It goes wrong here");
  assert.equal(await student.position(), "/1/2");
  assert.equal(await student.text(".marked-line"), "move_disk(n, start, goal)");
  assert.match(await student.text("#calls"), /tasks\[\('tower', 0, /);
  assert.ok(await student.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  await student.click("exercise", "2");
  assert.match(await student.run(solution(2).replace("n > 0", "n != 1")), /0 disks. Line \d: RecursionError/);
  assert.match(await student.text("#calls"), /and \d+ more calls.*n-1start.*n0start1goal3spare2/);
  const twice = solution(2).replace("def ", "def move_tower(n, a, b, c):\n    pass\ndef ");
  assert.match(await student.run(twice), /It passes.*defined more than once, on lines 4 and 6/);

  await student.click("exercise", "1");
  assert.match(await student.run(solution(1).replace("+ 1", "+ 1; '<b>' + 1")), / 1. Line 8: TypeError/);
  assert.match(await student.run(solution(1).replace("2 * ", "")), / 2. It returned 2, and the right answer is 3/);
  assert.match(await student.text("#calls"), /return moves ?n2moves2/);
  assert.match(await student.run("def count_moves(n)\n"), /^It cannot run. Line 1: SyntaxError/);
  assert.match(await student.run("def count_moves(n):\n    while True: n += 1"), /not ended after 2 seconds/);
  assert.equal(await student.text(".marked-line"), "while True: n += 1");
  if (await isChromium(student)) {
    // Python cannot stop this one by itself.
    assert.match(await student.run("def count_moves(n):\n    return 9**9**9"), /not ended after 2 seconds/);
  }
  // A call through a cache uses the browser's own call stack, which is small in a worker.
  const cached = "import functools\n@functools.cache\ndef count_moves(n):\n    return n and 2 * count_moves(n - 1) + 1";
  assert.match(await student.run(cached), /^✓ It passes/);
  await student.page.keyboard.type("#");
  assert.equal(await student.text("#verdict"), "The code has changed. Run it again.");
}

/** @param {Student} student */
async function useTwoTabs(student) {
  withholdPython();
  await student.visit(LAB);
  const other = new Student(await student.page.browserContext().newPage(), folder);
  await other.visit(LAB);
  await other.write("");
  await other.page.keyboard.type("if a:\nb = f - 1\n");
  await other.press("Tab");
  await other.page.keyboard.type("c");
  await other.press("Escape", "Tab");
  assert.equal(await other.page.evaluate(() => document.activeElement?.textContent), "Run");

  await student.page.bringToFront();
  await student.waitForText(".cm-content", "1 c");
  await student.page.focus(".cm-content");
  await student.pressWithControl("End");
  await student.page.keyboard.type("d");
  await other.page.bringToFront();
  await other.waitForText(".cm-content", "cd");
  assert.equal(await other.code(), "if a:\n    b = f - 1\n        cd");

  await other.click("startAgain");
  await other.page.focus(".cm-content");
  await other.pressWithControl("z");
  assert.match(await other.code(), /cd$/);

  await other.page.evaluate(() => localStorage.setItem("hanoi draft", '"// From version 0.2"'));
  await other.reload();
  await other.click("exercise", "recursive");
  assert.equal(await other.code(), "// From version 0.2");
}

/** @param {Student} student */
async function workWithoutStorage(student) {
  withholdPython();
  await student.page.evaluateOnNewDocument(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    }),
  );
  await student.visit(LAB);
  await student.write(solution(1));
  assert.match(await student.text("#warning"), /not being saved.*blocked/);
  const zip = saved("saved.zip", await student.download("#warning [data-download]"));
  await student.waitForText("#file-notice", "work on 1. It has only the starter for 2, 3, 4, 5, 6, 7. It lacks what");

  await student.reload();
  assert.match(await student.code(), /TODO/);
  assert.match(await student.upload(saved("broken.zip", "PK")), /^Nothing was opened. broken.zip cannot be unpacked/);
  assert.match(await student.upload(zip), /^Opened ex1_count.py\./);
  assert.equal(await student.code(), solution(1));
  assert.equal(await student.upload(zip), "It holds nothing new.");
  await student.upload(saved("EX1_count (2).py", "\uFEFFa = 1\r\nb = 2"));
  assert.equal(await student.code(), "a = 1\nb = 2");
}

for (const name of /** @type {const} */ (["chromium", "firefox"])) {
  describe(`the lab in ${name}`, () => {
    /** @type {import("puppeteer-core").Browser} */
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser.close());

    /** @type {(title: string, steps: (student: Student) => Promise<void>) => void} */
    const scenario = (title, steps) =>
      void test(`${name}: ${title}`, async (context) => {
        host.missing = [];
        const profile = await browser.createBrowserContext();
        context.after(() => profile.close());
        const page = await profile.newPage();
        /** @type {string[]} */
        const errors = [];
        page.on("pageerror", (error) => errors.push(String(error)));
        await page.setViewport(PROJECTOR);
        await steps(new Student(page, folder));
        assert.deepEqual(errors, []);
      });

    scenario("a student does the whole lab, and hands it in", doTheWholeLab);
    scenario("on a phone, mistakes are shown in the student's own program", makeMistakes);
    scenario("each message names the true cause", hearTheTrueCause);
    scenario("a host's faults are named, and a second try works", meetABadHost);
    scenario("two courses on one host keep their own drafts", takeTwoCourses);
    scenario("the keys edit, and two tabs show the newest draft", useTwoTabs);
    scenario("without storage, work is downloaded and opened again", workWithoutStorage);
  });
}
