// Learn, Guess and Side by side.
import assert from "node:assert/strict";
import { hanoi } from "./command.js";

const MARKED = ".listing [aria-current]";

/** @param {import("./visitor.js").Scenario} scenario @param {import("./visitor.js").Scenario} logic */
export function learning(scenario, logic) {
  scenario("the board and the graph follow the steps", async (visitor) => {
    await visitor.open("view=all", "3", "--from", "B", "--to", "A");
    const dots = new Set();
    for (let step = 1; step <= 7; step++) {
      await visitor.click("forward");
      assert.equal(await visitor.position(), hanoi("state", 3, step, "--from", "B", "--to", "A"));
      const { x, y } = await visitor.box("#walk line");
      dots.add(x);
      // The way from B to A is the triangle's left side.
      const graph = await visitor.box("#graph");
      assert.ok(Math.abs(y - graph.top - (step / 7) * (graph.bottom - graph.top)) < 1);
    }
    assert.equal(dots.size, 7);
  });

  logic("each algorithm says why, with the real values", async (visitor) => {
    await visitor.open("");
    for (const [algorithm, why] of Object.entries({
      recursive:
        "The call for 2 disks must move disk 2 to B, but disk 1 lies on it. So it calls move_tower(1, C, A, B)",
      iterative: "The next task was “tower of 2 from C to B”. Towers were split until a single move came to the top",
      alternating: "Step 5 is odd, so disk 1 goes to the next peg of the circle. After C comes A.",
      gray: "from 0110 to 0111. Bit 1 flips, so disk 1 moves. It always goes backwards round the circle: from C to A.",
      "closed-form": "worth b = 1. So disk 1 goes from (5 − 1) mod 3 = 1, peg C, to (5 + 1) mod 3 = 0, peg A.",
    })) {
      await visitor.follow(`algorithm=${algorithm}&disks=4&step=5`);
      assert.equal(await visitor.text("#heading"), "Step 5 of 15: disk 1 from C to A");
      const sentence = await visitor.text("#sentence");
      assert.ok(sentence.includes(why), sentence);
      const colours = await visitor.page.$$eval('.disk[data-disk="1"], .chip[data-disk="1"]:not(.returned *)', (all) =>
        all.map((each) => getComputedStyle(each).backgroundColor),
      );
      assert.ok(colours.length > 2 && new Set(colours).size === 1);
    }
  });

  logic("the mark follows the work, and every line has a whole sentence", async (visitor) => {
    await visitor.open("");
    for (const [algorithm, lines] of Object.entries({
      recursive: 5,
      iterative: 7,
      alternating: 6,
      gray: 7,
      "closed-form": 7,
    })) {
      await visitor.follow(`algorithm=${algorithm}&disks=2&by=line&language=rust`);
      await visitor.click("tab", "rust");
      const seen = await visitor.page.$eval(
        visitor.button("forward"),
        (forward, marked) => {
          const look = () => ({
            line: document.querySelector(marked)?.textContent,
            text: document.querySelector("main")?.innerText,
          });
          const looks = [look()];
          while (forward.ariaDisabled === "false" && forward instanceof HTMLElement) {
            forward.click();
            looks.push(look());
          }
          return looks;
        },
        MARKED,
      );
      assert.equal(new Set(seen.map(({ line }) => line)).size, lines, algorithm);
      for (const { text = "" } of seen) assert.doesNotMatch(text, /undefined|NaN|Infinity|\[object|\b1 (disks|tasks)/);
      assert.equal(await visitor.position(), "//2,1");
    }
  });

  logic("by move, the mark stays on the line that decided it, and the values are this step’s", async (visitor) => {
    await visitor.open("");
    for (const [place, marked, values] of [
      ["recursive&step=1", "move_tower(n - 1, start", "waiting: n = 3, 2 | running: n = 1"],
      ["recursive&step=2", "move_disk(", "waiting: n = 3 | running: n = 2"],
      ["recursive&step=3", "move_tower(n - 1, spare", "waiting: n = 3 | running: n = 1 | waiting: n = 2"],
      ["iterative&step=1", 'tasks.append(("disk"', "disk 1"],
      ["iterative&step=2", "move_disk(", "disk 2"],
      ["alternating&step=1", "smallest = (", "k = 1 | disk 1"],
      ["alternating&step=2", "if top(", "k = 2 | disk 2"],
      ["gray&step=6", "move_disk(", "k = 6 | 010 | disk 2 | add 2 | place 1"],
      ["closed-form&step=4", "move_disk(", "k = 4 | b = 4, disk 3 | pegs[0] is A | pegs[2] is C"],
    ]) {
      await visitor.follow(`tab=code&algorithm=${place}`);
      assert.ok((await visitor.text(MARKED)).startsWith(marked), place);
      const shown = await visitor.page.$$eval(".listing small", (all) => all.map((each) => each.dataset.values));
      assert.equal(shown.filter(Boolean).join(" | "), values);
    }
  });

  scenario("by move, the mark passes through the lines in their order", async (visitor) => {
    await visitor.open("algorithm=gray&tab=code");
    const path = await visitor.page.evaluate(() => {
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
      const animations = document.getAnimations();
      const rows = Array.from(document.querySelectorAll(".listing li"));
      const seen = new Set();
      for (let time = 10; time < 2000; time += 50) {
        for (const animation of animations) animation.currentTime = time;
        const marked = rows.filter((row) => {
          const { content, visibility } = getComputedStyle(row, "::before");
          return content !== "none" && visibility === "visible";
        });
        seen.add(marked.map((row) => row.textContent.match(/\w+/)).join("+"));
      }
      return [...seen];
    });
    assert.deepEqual(path, ["for", "flipped", "disk", "stride", "new", "move_disk"]);
  });

  logic("the idea stays open while the student steps, until they ask for lines", async (visitor) => {
    await visitor.open("");
    await visitor.click("over");
    assert.match(await visitor.text("#reading"), /press Step over three times/);
    await visitor.click("algorithm", "gray");
    assert.equal(await visitor.text(".codes .chip"), "1 | 1 | 0 | 1 | 1 | 0 | 0");
    await visitor.click("by", "line");
    assert.match(await visitor.text(MARKED), /^move_disk/);
  });

  logic("the recursion goes by call and return", async (visitor) => {
    await visitor.open("disks=2&by=line");
    await visitor.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
    assert.deepEqual(await visitor.texts(".frames tbody tr"), ["2ACB", "1ABC", "0ACB"]);
    assert.match(await visitor.text("#sentence"), /base case/);
    assert.equal(await visitor.text(MARKED), "if n > 0:");
    await visitor.press("ArrowRight");
    assert.deepEqual(await visitor.texts(".frames tbody tr"), ["2ACB", "1ABC", ""]);
    assert.deepEqual(
      [await visitor.text(".tree span.open"), await visitor.text(".tree span.returned")],
      ["2 | 1", "0"],
    );
  });

  scenario("stepping over a call moves the block as one", async (visitor) => {
    await visitor.open("disks=4");
    for (const position of ["4/3,2,1/", "/3,2,1/4", "//4,3,2,1"]) {
      await visitor.click("over");
      assert.equal(await visitor.position(), position);
      const [block, top, bottom] = [
        await visitor.box("#block"),
        await visitor.box("#disk-1"),
        await visitor.box("#disk-3"),
      ];
      assert.ok(block.top < top.top && Math.abs(block.x - bottom.x) + Math.abs(block.bottom - bottom.bottom) < 1);
    }
  });

  logic("Step over stops where a call for 0 disks returns, and Back undoes it", async (visitor) => {
    // The first address is the call's line, and the second is inside the call.
    await visitor.open("");
    for (const ahead of [3, 4]) {
      await visitor.follow(`disks=2&by=line&ahead=${ahead}`);
      await visitor.press("o");
      assert.match(await visitor.text("#sentence"), /^The call for 0 disks has returned/);
      assert.equal(await visitor.position(), "2,1//");
    }
    for (const by of ["move", "line"]) {
      await visitor.follow(`disks=4&by=${by}`);
      await visitor.press("o", "o", "o", "PageUp");
      assert.equal(await visitor.position(), "/3,2,1/4");
      await visitor.press("PageUp", "PageUp");
      assert.equal(await visitor.text("#heading"), "Move 4 disks from A to C");
    }
    await visitor.follow("disks=4&step=7&ahead=2");
    await visitor.press("PageUp");
    assert.match(await visitor.text("#heading"), /^Step 7 of 15/);
  });

  logic("at the end it is solved, and nothing is left open", async (visitor) => {
    await visitor.open("disks=4");
    await visitor.press("End");
    assert.equal(await visitor.text("#heading"), "✓ Solved in 15 moves");
    assert.deepEqual(await visitor.texts(".frames .running, .frames .waiting, .tree .open"), []);
    await visitor.click("algorithm", "iterative");
    assert.equal(await visitor.text("#sentence"), "The whole tower is on C, and the stack is empty.");
    assert.deepEqual(await visitor.texts(".task"), []);

    // A clicker has no End key.
    await visitor.follow("view=all&disks=4&step=15");
    await visitor.press("PageDown");
    assert.equal(await visitor.text("#heading"), "✓ Solved in 15 moves");
    assert.match(await visitor.text("#summaries dd"), /^every call has returned \| the stack is empty/);
    await visitor.press("PageUp");
    assert.match(await visitor.text("#heading"), /^Step 15 of 15/);
    await visitor.follow("view=guess&disks=1");
    await visitor.press("a", "c", "PageDown");
    assert.equal(await visitor.text("#heading"), "✓ Solved, with 1 of 1 right");
  });

  logic("a sentence is about the marked line, and needs no word from elsewhere", async (visitor) => {
    await visitor.open("");
    for (const [address, selector, words] of [
      ["disks=2&step=1&by=line", "#sentence", "Nothing lies on disk 1. So move_tower(1, A, B, C) moves it"],
      ["algorithm=iterative&disks=1&ahead=1", "#sentence", "Even a tower of 1 is split into three tasks"],
      ["view=all&disks=4&step=5", "#summaries", "bit 1 flips, and 1 always goes round A→B→C→A"],
    ]) {
      await visitor.follow(address);
      assert.ok((await visitor.text(selector)).includes(words), address);
    }
  });

  logic("each peg shows the numbers that the formula and the Python give it", async (visitor) => {
    await visitor.open("algorithm=closed-form&disks=4&tab=code");
    assert.deepEqual(await visitor.texts("#name-2 .number"), ["formula: 1", "Python calls it 3"]);
    await visitor.click("fewerDisks");
    await visitor.click("tab", "rust");
    assert.deepEqual(await visitor.texts("#name-2 .number"), ["formula: 2"]);
  });

  logic("guessing opens with a question, and does not give away its answer", async (visitor) => {
    await visitor.open("algorithm=alternating&step=7");
    assert.match(await visitor.text(".rules .applies"), /^Odd step/);
    await visitor.click("view", "guess");
    assert.equal(await visitor.position(), "3,2,1//");
    assert.equal(await visitor.text(".rules .applies"), "");
  });

  scenario("a score counts the guesses of one run, and survives only a reload", async (visitor) => {
    await visitor.open("view=guess");
    const goBackInHistory = async () => {
      await visitor.page.evaluate(() => history.back());
      await visitor.page.waitForSelector("[data-view=guess]");
    };
    for (const look of [
      () => visitor.press("ArrowLeft"),
      () => visitor.page.click("#slider"),
      () => visitor.click("view", "learn").then(() => visitor.click("view", "guess")),
      () => visitor.click("view", "learn").then(goBackInHistory),
      () => visitor.click("algorithm", "gray"),
    ]) {
      await visitor.press("Home", "a", "c", "c", "b");
      await visitor.page.waitForFunction(() => location.hash.includes("answers=rw"));
      await visitor.page.reload();
      assert.equal(await visitor.text("#score"), "1 of 2 right");
      await look();
      assert.equal(await visitor.text("#score"), "0 of 0 right");
    }
  });

  scenario("a guess is judged and explained", async (visitor) => {
    await visitor.open("view=guess&algorithm=gray");
    assert.equal(await visitor.text("#heading"), "What is step 1 of 7? Move a disk.");
    assert.deepEqual(await visitor.texts("#picture td .chip"), []);
    await visitor.tap("AC");
    assert.equal(await visitor.text("#heading"), "✓ Right: disk 1 from A to C");
    await visitor.tap("AC");
    assert.match(await visitor.text("#caption"), /step 2 of 7\?.*Not allowed/);
    await visitor.tap("CB");
    assert.match(await visitor.text("#caption"), /No, it is disk 2 from A to B.*Bit 2 flips/);
    assert.match(await visitor.text("#sentence"), /^You chose disk 1 from C to B: the wrong disk/);
    assert.equal(await visitor.text("#score"), "1 of 2 right");
    await visitor.press("ArrowRight", "ArrowRight");
    assert.equal(await visitor.text("#heading"), "Step 3 of 7: disk 1 from C to B");
  });
}
