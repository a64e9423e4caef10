// A lecturer's choices in site.toml, and the book that they give.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { buildBook } from "../book.js";
import { readSettings } from "../settings.js";

const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
after(() => rmSync(folder, { recursive: true }));

/** @param {string} text */
function settingsOf(text) {
  writeFileSync(join(folder, "site.toml"), text);
  return readSettings(join(folder, "site.toml"));
}

test("the settings may be written in several ways", () => {
  const expected = { title: "", exercises: "1,2", add: [join(folder, "own")], leaveOut: ["7-going-fast"] };
  assert.deepEqual(settingsOf('exercises = "1,2"\nadd = ["own"]\nleave-out = ["7-going-fast"]'), expected);
  assert.deepEqual(settingsOf('\ufeffexercises = [1, 2]\r\n\r\nadd = "own"\r\nleave-out = 7\r\n'), expected);
});

test("a setting or a chapter that does not exist is named", () => {
  assert.throws(() => settingsOf("chapters = []"), /site\.toml: there is no setting "chapters": choose from title/);
  assert.throws(() => settingsOf('leave-out = ["fast"]'), /leave-out has "fast": choose from 1-puzzle/);
});

test("a fork's book has its own title and repository, and a note in place of a chapter that is left out", () => {
  const [site, repository] = [join(folder, "site"), "https://example.org/our/fork"];
  buildBook(site, settingsOf('title = "CS <2> & more"\nleave-out = [7, 8]'), [], { repository });
  const page = (/** @type {string} */ file) => readFileSync(join(site, file), "utf8");

  assert.match(page("index.html"), /<title>Welcome - CS &lt;2&gt; &amp; more/);
  assert.ok(page("course/5-gray.html").includes(`href="${repository}"`));
  assert.match(page("course/7-going-fast.html"), /Your lecturer has left this part out/);
  assert.doesNotMatch(page("course/7-going-fast.html") + page("print.html"), /Why the stack loses/);
  assert.match(page("course/6-closed-form.html"), /Next: <a href="..\/course\/9-graph.html">/);
  assert.match(page("course/14-choosing.html"), /href="..\/course\/7-going-fast.html"/);
});
