// The student's own function.
import assert from "node:assert/strict";

/** @import { Scenario, Visitor } from "./visitor.js" */

/** @type {(body: string) => string} */
const moveTower = (body) => `function moveTower(n, from, to, spare) {\n${body}\n}`;

const RECURSION = "moveTower(n - 1, from, spare, to); moveDisk(n, from, to); moveTower(n - 1, spare, to, from);";

/** @type {(visitor: Visitor, code: string) => Promise<void>} */
const write = (visitor, code) =>
  visitor.page.$eval(
    "textarea",
    (editor, text) => {
      editor.value = text;
      editor.dispatchEvent(new Event("input"));
    },
    code,
  );

/** @param {Visitor} visitor */
const draft = (visitor) => visitor.page.$eval("textarea", ({ value }) => value);

/**
 * Runs some code, and returns the verdict.
 * @type {(visitor: Visitor, code: string) => Promise<string>}
 */
async function run(visitor, code) {
  await write(visitor, code);
  await visitor.click("run");
  await visitor.waitForText("#verdict", "It ");
  return visitor.text("#verdict");
}

const RIGHT = moveTower(`if (n > 0) { ${RECURSION} }`);

/** @param {Scenario} scenario @param {Scenario} logic */
export function writing(scenario, logic) {
  scenario("a right function works, and its moves are played", async (visitor) => {
    await visitor.open("view=write");
    const verdict = await run(visitor, moveTower(`console.log(n, [to]); if (n > 0) { ${RECURSION} }`));
    assert.equal(verdict, "It works for 1 to 8 disks. It always takes the fewest moves.");
    assert.match(await visitor.text("#printed pre"), /^3 \["C"\] 2 \["B"\]/);
    await visitor.press("End");
    assert.equal(await visitor.position(), "//3,2,1");

    const detour = "if (n === 1) { moveDisk(1, from, spare); moveDisk(1, spare, to); return; }";
    assert.match(
      await run(visitor, moveTower(detour + RECURSION)),
      /^It works.*1 disk it takes 2 moves, and 1 would do/,
    );
  });

  logic("the board stops at the first illegal move", async (visitor) => {
    await visitor.open("view=write");
    const verdict = await run(visitor, moveTower("for (let disk = 1; disk <= n; disk++) moveDisk(disk, from, to);"));
    assert.equal(verdict, "It fails for 2 disks. Move 2 is illegal: disk 2 may not lie on the smaller disk 1.");
    assert.equal((await visitor.texts("#results b")).join(""), "✓✗✗✗✗✗✗✗");
    await visitor.waitForText("#sentence", "Move 2 is illegal");
    assert.equal(await visitor.position(), "2//1");
  });

  logic("the size that the student chose comes back after a failing run", async (visitor) => {
    await visitor.open("view=write&disks=4");
    await run(visitor, moveTower("if ("));
    assert.equal(await visitor.position(), "1//");
    await run(visitor, RIGHT);
    await visitor.press("End");
    assert.equal(await visitor.position(), "//4,3,2,1");
    await run(visitor, moveTower("if ("));
    await visitor.click("view", "learn");
    assert.equal(await visitor.position(), "4,3,2,1//");
  });

  scenario("each kind of mistake gets its own advice, and none freezes the page", async (visitor) => {
    await visitor.open("view=write");
    for (const [code, advice] of /** @type {[string, RegExp][]} */ ([
      [moveTower("while (true) console.warn(n);"), /no move for 2 seconds/],
      [moveTower("for (;;) { moveDisk(1, from, to); moveDisk(1, to, from); }"), /stopped after 10000 moves/],
      [moveTower(RECURSION), /recursion never ends. Is there a base case/],
      [moveTower("\nif n > 0:"), /Line 3: SyntaxError.*closed/],
      [`${moveTower("moveDisk(n, from, to);")}\n${RIGHT}`, /defined twice.*moveTower/],
      [moveTower("moveDisk(n, start, goal); // and stop"), /names of your parameters/],
      [moveTower("console.log(n, from, to);"), /printing does not/],
      [moveTower("moveDisk(from, to, n);"), /no disk "A". The first argument is the disk’s number/],
      [moveTower("if (n > 0) moveTower(0, from); else moveDisk(1, from, to);"), /all four arguments/],
      [moveTower("if (n > 0) {"), /Line 3: SyntaxError/],
      [moveTower("movedisk(n, from, to);"), /Line 2: ReferenceError: movedisk/],
      [moveTower("moveDisk(from, to);"), /got 2 arguments/],
      [moveTower("moveDisk(n, from, '<b>');"), /there is no peg "<b>"/],
      [moveTower("moveDisk(n, from, spare);"), /disk 1 is on B, not on the goal, C/],
      ["function hanoi() {}", /no function named moveTower/],
    ])) {
      assert.match(await run(visitor, code), advice);
    }
  });

  logic("an edit clears a pass", async (visitor) => {
    await visitor.open("view=write");
    await run(visitor, RIGHT);
    await write(visitor, RIGHT.replace("n > 0", "n > 1"));
    assert.equal(await visitor.text("#verdict"), "The code has changed. Run it again.");
    assert.doesNotMatch(await visitor.text("#exercise-list, #verdict, #stage, #findings"), /✓/);
    await visitor.goBackTo("last that passed");
    assert.match(await visitor.text("#verdict"), /^It works/);
  });

  scenario("what is printed is the true value, and a cut is marked", async (visitor) => {
    await visitor.open("view=write");
    await run(visitor, moveTower("console.log(undefined, [undefined, NaN], new Map([[1, new Set([2n])]]), { n });"));
    assert.equal(await visitor.text("#printed"), "It printedundefined [undefined, NaN] Map {1 => Set {2n}} {n: 1}");
    await run(visitor, moveTower("for (let k = 1; k <= 51; k++) console.log(k);"));
    assert.match(await visitor.text("#printed"), / 50 It printed more/);
  });

  logic("each algorithm has its own draft, and a reset can be undone", async (visitor) => {
    await visitor.open("view=write");
    await visitor.page.evaluate((code) => localStorage.setItem("hanoi draft", JSON.stringify(code)), RIGHT);
    await visitor.page.reload();
    assert.equal(await draft(visitor), RIGHT, "the one draft of version 0.2");
    await visitor.click("exercise", "gray");
    await write(visitor, "// Gray");
    await visitor.click("exercise", "recursive");

    for (const reset of [() => visitor.click("startAgain"), () => write(visitor, "")]) {
      await reset();
      await visitor.page.reload();
      assert.notEqual(await draft(visitor), RIGHT);
      await visitor.goBackTo("replaced");
      assert.equal(await draft(visitor), RIGHT);
    }
    await visitor.click("exercise", "gray");
    assert.equal(await draft(visitor), "// Gray");
    assert.match(await visitor.text("#task"), /Looking for the lab in Python/);
  });

  logic("no run of resets, edits and runs loses a text, or the last that passed", async (visitor) => {
    await visitor.open("view=write");
    const kept = { earlier: "// Set aside in 0.2.0", passed: RIGHT, version: "" };
    await visitor.page.evaluate((text) => localStorage.setItem("hanoi kept recursive.js", text), JSON.stringify(kept));
    await visitor.page.reload();
    await visitor.goBackTo("replaced, 1 line, earlier");
    assert.equal(await draft(visitor), kept.earlier);

    for (const text of ["// Work\n// of two lines", "x"]) {
      await write(visitor, text);
      await visitor.click("startAgain");
    }
    await visitor.page.reload();
    await visitor.goBackTo("replaced, 2 lines");
    assert.equal(await draft(visitor), "// Work\n// of two lines");

    for (let count = 10; count < 70; count++) await write(visitor, String(count).repeat(30));
    assert.equal((await visitor.texts("#history option"))[0], "51 to go back to");
    await visitor.goBackTo("last that passed");
    assert.equal(await draft(visitor), RIGHT);
  });

  scenario("the draft survives a reload, but is neither run nor put in the address", async (visitor) => {
    await visitor.open("view=write");
    await visitor.page.$eval("textarea", (editor) => editor.select());
    await visitor.page.focus("textarea");
    await visitor.page.keyboard.type("if (a) {\nb = f - 1");
    await visitor.page.reload();
    assert.equal(await visitor.page.$eval("textarea", ({ value }) => value), "if (a) {\n  b = f - 1");
    assert.match(await visitor.text("#verdict"), /^Run tries/);
    assert.equal(await visitor.page.evaluate(() => location.hash), "#view=write");
  });
}
