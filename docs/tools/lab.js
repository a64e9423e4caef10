// Writes the site's version of the page, which holds the lab, and all that it loads.
//
//     node lab.js FOLDER [--exercises 1,2,5] [--add EXERCISE]
//
// The flags go to `hanoi lab export`. HANOI names that command, if it is not on the path.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, readdirSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { Marked } from "marked";
import { asText, labNotices } from "./licences.js";
import { BROWSERS, page } from "./page.js";

/** The folder beside the page. */
const LAB_FOLDER = "browser-lab";

const TOOLS = fileURLToPath(new URL(".", import.meta.url));
const SOURCES = join(TOOLS, "../../crates/classroom/page/web/lab");
const PYODIDE = join(TOOLS, "node_modules/pyodide");

/** The worker fetches the data itself, to show the progress. */
const DATA_FILES = ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"];
const SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs"];

/** In a lecturer's text, `list<int>` is text and no tag. */
const markdown = new Marked({ tokenizer: { html: () => undefined, tag: () => undefined } });

/** @type {(flags: string[]) => LabData} */
export function labData(flags) {
  const exported = execFileSync(process.env.HANOI ?? "hanoi", ["lab", "export", ...flags], { maxBuffer: Infinity });
  /** @type {LabData} */
  const data = JSON.parse(exported.toString());
  for (const exercise of data.exercises) {
    const judged = JSON.stringify([exercise.driver, exercise.forbids_recursion, exercise.cases]);
    exercise.version = createHash("sha256").update(judged).digest("hex").slice(0, 12);
    exercise.instructions = markdown.parse(exercise.instructions, { async: false });
    exercise.hints = exercise.hints.map((hint) => markdown.parse(hint, { async: false }));
  }
  return data;
}

/** The Python files that run a case, by their names. */
export function pythonSources() {
  const names = readdirSync(SOURCES).filter((name) => name.endsWith(".py"));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(SOURCES, name), "utf8")]));
}

/** The Pyodide that goes into the site, for a test to run. */
export const nodePyodide = async () => (await import("pyodide")).loadPyodide();

/** @param {string} folder */
function copyPyodide(folder) {
  mkdirSync(folder, { recursive: true });
  for (const name of [...DATA_FILES, ...SCRIPTS]) {
    // Not every host knows that a .mjs file is a script.
    copyFileSync(join(PYODIDE, name), join(folder, name.replace(/\.mjs$/, ".js")));
  }
}

/** Returns the files that went into the bundles. @param {string} folder */
function bundleScripts(folder) {
  const sizes = Object.fromEntries(DATA_FILES.map((name) => [name, statSync(join(PYODIDE, name)).size]));
  const { metafile } = buildSync({
    absWorkingDir: TOOLS,
    entryPoints: [join(SOURCES, "tools.js"), join(SOURCES, "worker.js")],
    outdir: folder,
    nodePaths: [join(TOOLS, "node_modules")],
    define: { BUILD: JSON.stringify({ sources: pythonSources(), sizes }) },
    bundle: true,
    minify: true,
    format: "esm",
    target: BROWSERS,
    metafile: true,
  });
  return Object.keys(metafile.inputs);
}

/** The page may load from its own host, and still from no other. */
const pageWithLab = () =>
  page()
    .replace('<meta name="lab-folder" content="">', `<meta name="lab-folder" content="${LAB_FOLDER}">`)
    .replace("script-src", "connect-src 'self'; script-src 'self'")
    .replace("worker-src", "worker-src 'self'");

/**
 * Returns the licence notices of what it wrote.
 * @param {string} site The folder that gets `hanoi.html`.
 * @param {string[]} flags
 */
export function writeLab(site, flags = []) {
  const data = labData(flags);
  mkdirSync(join(site, LAB_FOLDER), { recursive: true });
  const folder = realpathSync(join(site, LAB_FOLDER));
  copyPyodide(join(folder, "pyodide"));
  writeFileSync(join(folder, "exercises.json"), JSON.stringify(data));
  const notices = labNotices(bundleScripts(folder));
  writeFileSync(join(folder, "licences.txt"), asText(notices));
  writeFileSync(join(site, "hanoi.html"), pageWithLab());
  return notices;
}

if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const [site, ...flags] = process.argv.slice(2);
  if (site && !site.startsWith("-")) {
    writeLab(site, flags);
  } else {
    console.error("usage: node lab.js FOLDER [--exercises 1,2,5] [--add EXERCISE]");
    process.exitCode = 2;
  }
}
