// The terminal and the browser give the same verdicts. This runs the page's own judge and Pyodide under Node.js.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { labData, nodePyodide, pythonSources } from "../../../../docs/tools/lab.js";
import { caseRunner } from "../web/lab/interpreter.js";
import { judge } from "../web/write/python/judge.js";
import { HANOI, hanoi } from "./command.js";
import { VARIANTS } from "./mistakes.js";

const folder = mkdtempSync(join(tmpdir(), "hanoi-"));
after(() => rmSync(folder, { recursive: true }));

/**
 * A lecturer's exercise 20, which is exercise 1 with fewer cases. The variants of exercise 1 are tried on it,
 * since the terminal starts a Python for every case.
 */
function shortCount() {
  const [from, to] = [new URL("../../lab/exercises/ex1_count/", import.meta.url), join(folder, "own")];
  mkdirSync(to);
  for (const name of ["exercise.md", "exercise.json", "ex1_count.py"]) {
    copyFileSync(new URL(name, from), join(to, name.replace("ex1_", "ex20_")));
  }
  writeFileSync(join(to, "cases.txt"), [0n, 1n, 2n, 33n, 54n, 64n].map((n) => `${n} -> ${2n ** n - 1n}\n`).join(""));
  return to;
}

const CHOICE = ["--exercises", "all", "--add", shortCount()];
const { files, exercises } = labData(CHOICE);
const runCase = caseRunner(await nodePyodide(), pythonSources());
hanoi("lab", "new", join(folder, "solved"), "--language", "python", ...CHOICE, "--solved");

/** @param {LabExercise} exercise */
const solutionOf = ({ file }) => readFileSync(join(folder, "solved", file), "utf8");

/** @param {LabExercise} exercise */
const variantsOf = (exercise) => VARIANTS.filter(([, number]) => (number === 1 ? 20 : number) === exercise.number);

const programs = exercises.flatMap((exercise) => [
  { exercise, name: "the solution", passes: true, code: solutionOf(exercise) },
  { exercise, name: "the starter", passes: false, code: exercise.starter },
  { exercise, name: "the starter with a comment", passes: false, code: `${exercise.starter}# Later.\n` },
  ...variantsOf(exercise).map(([name, , passes, change]) => {
    const code = change(solutionOf(exercise));
    assert.notEqual(code, solutionOf(exercise), `"${name}" changes nothing`);
    return { exercise, name, passes, code };
  }),
]);

/** The JSON records of `lab grade`, with one student for each program. */
function gradeInTerminal() {
  for (const [index, { exercise, code }] of programs.entries()) {
    const student = join(folder, "class", String(index).padStart(3, "0"));
    mkdirSync(student, { recursive: true });
    for (const [name, text] of Object.entries({ ...files, [exercise.file]: code }))
      writeFileSync(join(student, name), text);
  }
  const words = ["lab", "grade", join(folder, "class"), ...CHOICE, "--unconfined", "--format", "json"];
  const { stdout } = spawnSync(HANOI, words, { encoding: "utf8", maxBuffer: Infinity });
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

const records = gradeInTerminal();

for (const [index, { exercise, name, passes, code }] of programs.entries()) {
  test(`exercise ${exercise.number}: ${name} gets ${passes ?? "no score"} in both`, async () => {
    const { verdict, results, failsOnlyForZero } = await judge(exercise, code, runCase);
    const record = records[index];
    const [inBrowser, score] = [verdict === "unclear" ? null : verdict === "passed", passes === null ? null : +passes];
    assert.deepEqual([inBrowser, record[`ex${exercise.number}`]], [passes, score], record.message);

    // They also give the same reason.
    const message = record.message.split(`ex${exercise.number}: `)[1]?.split(/ex\d+: /)[0] ?? "";
    assert.equal(verdict === "not started", message.startsWith("Not started"), message);
    assert.equal(verdict === "recursion", message.includes("this is a recursion"), message);
    assert.equal(Boolean(failsOnlyForZero), message.includes("and fails only for"), message);
    const input = message.match(/^For the input ([\w ]+?)( \(|,)/)?.[1];
    if (input) assert.equal(results.at(-1)?.given.input, input, message);
  });
}

test("a run leaves nothing behind for the next", async () => {
  /** @param {string} body */
  const verdictOn = async (body) => (await judge(exercises[0], `def count_moves(n):\n ${body}`, runCase)).verdict;
  await judge(exercises[4], solutionOf(exercises[4]), runCase);
  assert.equal(await verdictOn("import ex5_gray; return 2**n - 1"), "failed");
  assert.equal(await verdictOn("import decimal; decimal.getcontext().prec = 5; return 2**n - 1"), "passed");
  assert.equal(await verdictOn("import decimal; return int(decimal.Decimal(2) ** n - 1)"), "passed");
});

test("a type that is not defined fails, as it does before Python 3.14", async () => {
  const code = solutionOf(exercises[0]).replace("-> int", "-> Integer");
  const { results } = await judge(exercises[0], code, runCase);
  assert.match(results[0].report.error?.text ?? "", /^NameError: name 'Integer'/);
});
