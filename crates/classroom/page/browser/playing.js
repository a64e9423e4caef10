// The game.
import assert from "node:assert/strict";

/** @param {import("./visitor.js").Scenario} scenario @param {import("./visitor.js").Scenario} logic */
export function playing(scenario, logic) {
  logic("a screen reader is told of Escape, of Undo and of play", async (visitor) => {
    await visitor.open("view=play");
    await visitor.press("a", "Escape");
    assert.match(await visitor.text("#caption[role=status]"), /disk 1 is back where it was/);
    await visitor.press("a", "c", "u");
    assert.match(await visitor.text("#caption[role=status]"), /Undone: disk 1 from A to C/);
    await visitor.follow("view=learn&disks=8");
    await visitor.press("Space");
    assert.match(await visitor.text("#announcement[role=status]"), /^Playing/);
    await visitor.press("Space");
    assert.match(await visitor.text("#announcement[role=status]"), /^Stopped. Step \d+ of 255/);
  });

  logic("refusals, hints and Undo", async (visitor) => {
    await visitor.open("view=play");
    assert.deepEqual(await visitor.texts(".name"), ["A start", "B", "C goal"]);
    await visitor.tap("B");
    assert.equal(await visitor.text("#sentence"), "Not allowed: B has no disk to take.");
    await visitor.tap("ABAB");
    assert.equal(await visitor.text("#sentence"), "Not allowed: disk 2 may not lie on the smaller disk 1.");
    assert.equal(await visitor.text("#heading"), "1 move made, at least 7 to go");

    await visitor.tap("A");
    assert.equal(await visitor.position(), "3/1/");
    await visitor.click("undo");
    assert.equal(await visitor.position(), "3,2/1/");

    await visitor.tap("A");
    await visitor.click("hint");
    assert.match(
      await visitor.text("#sentence"),
      /^Hint: move disk 1 from B to C. .* for disk 2, which must go from A to B.$/,
    );
    await visitor.tap("BC");
    assert.equal(await visitor.position(), "3,2//1");
    await visitor.click("undo");
    assert.equal(await visitor.position(), "3,2/1/");
  });

  scenario("a dragged disk follows the mouse or the finger, even after a tap", async (visitor) => {
    const { mouse, touchscreen } = visitor.page;
    await visitor.open("view=play");
    const [a, b, c] = [await visitor.box("#peg-0"), await visitor.box("#peg-1"), await visitor.box("#peg-2")];
    /** @type {(disk: number, pointer: {x: number, y: number}) => Promise<void>} */
    async function assertUnder(disk, pointer) {
      await visitor.page.evaluate(
        () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
      );
      const { x, y } = await visitor.box(`#disk-${disk}`);
      assert.ok(Math.hypot(x - pointer.x, y - pointer.y) < 2);
    }

    await visitor.tap("A");
    await mouse.down();
    await mouse.move(c.x, c.y);
    await assertUnder(1, c);
    await mouse.up();
    assert.equal(await visitor.position(), "3,2//1");

    await touchscreen.touchStart(a.x, a.y);
    await touchscreen.touchMove(b.x, b.y);
    await assertUnder(2, b);
    await touchscreen.touchEnd();
    assert.equal(await visitor.position(), "3/2/1");
  });

  scenario("a game by keys ends with the win", async (visitor) => {
    await visitor.open("view=play");
    await visitor.page.keyboard.type("acABcb1321");
    for (const peg of [1, 2]) {
      await visitor.page.focus(`#peg-${peg}`);
      await visitor.press("Enter");
    }
    await visitor.page.keyboard.type("acc");
    await visitor.tap("C");
    assert.equal(await visitor.text("#heading"), "✓ Solved in 7 moves");
    assert.equal(await visitor.position(), "//3,2,1");
  });

  logic("a game survives a new start, another size and a reload", async (visitor) => {
    await visitor.open("view=play");
    await visitor.page.keyboard.type("acab");
    await visitor.click("restart");
    assert.equal(await visitor.position(), "3,2,1//");
    await visitor.click("undo");
    await visitor.click("moreDisks");
    await visitor.click("fewerDisks");
    await visitor.page.reload();
    assert.equal(await visitor.position(), "3/2/1");
  });

  scenario("two tabs show the same game, and an older tab never rolls it back", async (visitor) => {
    await visitor.open("view=play");
    const other = await visitor.openSecondTab();
    await visitor.page.evaluate(() => {
      const setItem = Storage.prototype.setItem;
      Storage.prototype.setItem = (/** @type {string} */ key, /** @type {string} */ text) => {
        document.title = "has written";
        setItem.call(localStorage, key, text);
      };
    });
    await other.page.keyboard.type("acab");
    await visitor.waitForText("#heading", "2 moves made");
    assert.notEqual(await visitor.page.title(), "has written", "a tab that only follows writes nothing");

    // A tab gets no event for its own write, so this is like a write whose event has not yet arrived.
    await visitor.page.bringToFront();
    await visitor.page.evaluate(() => localStorage.setItem("hanoi games 0 2", '{"3":[[0,2],[0,1],[2,1]]}'));
    await visitor.page.keyboard.type("ca");
    assert.equal(await visitor.position(), "3/2,1/");
    await other.waitForText("#heading", "3 moves made");
    assert.equal(await other.position(), "3/2,1/");
    await other.page.close();
  });

  logic("damaged storage gives the legal part of a game", async (visitor) => {
    await visitor.open("view=play");
    await visitor.page.evaluate(() =>
      localStorage.setItem("hanoi games 0 2", '{"3":[[0,2],[0,2],7,[0,9],null],"4":1}'),
    );
    await visitor.page.reload();
    assert.equal(await visitor.position(), "3,2//1");
  });

  scenario("if storage is full or blocked, the page warns, and the address keeps the game", async (visitor) => {
    const { page } = visitor;
    const warning = () =>
      page.$eval("#stage", (stage) => stage instanceof HTMLElement && stage.innerText.match(/Not saved.*?\./)?.[0]);
    await visitor.open("view=play");
    await page.keyboard.type("ac");
    assert.equal(await warning(), undefined);

    await page.evaluate(() => {
      for (let size = 2 ** 22; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    await page.keyboard.type("ab");
    assert.equal(await warning(), "Not saved: the browser’s storage is full.");
    await page.reload();
    assert.equal(await visitor.position(), "3/2/1");

    await page.evaluateOnNewDocument(() => {
      Storage.prototype.getItem = Storage.prototype.setItem = () => {
        throw new DOMException("no storage", "SecurityError");
      };
    });
    await page.reload();
    await page.keyboard.type("cb");
    assert.equal(await warning(), "Not saved: the browser’s storage is blocked.");
    assert.match(await page.$eval("a#game-link", ({ hash }) => hash), /&game=acabcb$/);
    assert.match(await page.evaluate(() => location.hash), /&game=acabcb$/);
  });

  logic("a link to a game loses neither the game before it nor the moves after it", async (visitor) => {
    await visitor.open("view=play");
    await visitor.page.keyboard.type("ab");
    await visitor.follow("view=play&game=ac");
    await visitor.page.keyboard.type("ab");
    await visitor.page.reload();
    assert.equal(await visitor.position(), "3/2/1");
    await visitor.press("u", "u", "u");
    assert.equal(await visitor.position(), "3,2/1/");
  });
}
