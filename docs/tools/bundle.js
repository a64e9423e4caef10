// Joins the page's sources and listings into one HTML file. With `--check`, it writes nothing, and
// fails if the saved file is out of date.
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { listings } from "./listings.js";

const PAGE = new URL("../../crates/classroom/page/", import.meta.url);
const WEB = new URL("web/", PAGE);

// A crate can only include its own files, so it needs a copy. Git stores equal files once.
const OUTPUTS = [new URL("../hanoi.html", import.meta.url), new URL("hanoi.html", PAGE)];

/**
 * A script or a style sheet, with everything that it imports.
 * @param {string} entry
 */
function bundle(entry) {
  const { outputFiles } = buildSync({
    absWorkingDir: fileURLToPath(WEB),
    entryPoints: [entry],
    bundle: true,
    format: "esm",
    charset: "utf8",
    write: false,
  });
  return outputFiles[0].text;
}

// A function as the replacement keeps `replace` from reading the `$` signs in it.
const page = readFileSync(new URL("page.html", WEB), "utf8")
  .replace("<html", "<!-- Generated from crates/classroom/page/web by docs/tools/bundle.js. Do not edit. -->\n<html")
  .replace("/* the style sheets */", () => bundle("style/index.css"))
  .replace("/* the scripts */", () => bundle("main.js"))
  .replace('"the listings"', () => JSON.stringify(listings).replaceAll("<", "\\u003c"));

for (const file of OUTPUTS) {
  if (!process.argv.includes("--check")) {
    writeFileSync(file, page);
  } else if (readFileSync(file, "utf8") !== page) {
    console.error(`${fileURLToPath(file)} is out of date: run \`npm run bundle\` in docs/tools`);
    process.exitCode = 1;
  }
}
