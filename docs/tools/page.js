// Joins the page's sources and listings into one HTML text.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { listings } from "./listings.js";

const WEB = new URL("../../crates/classroom/page/web/", import.meta.url);

/** The oldest browsers that the page is built for, which are about four years old. The manual names them. */
export const BROWSERS = ["chrome109", "edge109", "firefox115", "safari16", "ios16"];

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
    target: BROWSERS,
    charset: "utf8",
    write: false,
  });
  return outputFiles[0].text;
}

// A function as the replacement keeps `replace` from reading the `$` signs in it.
export const page = () =>
  readFileSync(new URL("page.html", WEB), "utf8")
    .replace("<html", "<!-- Generated from crates/classroom/page/web by docs/tools/bundle.js. Do not edit. -->\n<html")
    .replace("/* the style sheets */", () => bundle("style/index.css"))
    .replace("/* the scripts */", () => bundle("main.js"))
    .replace('"the listings"', () => JSON.stringify(listings).replaceAll("<", "\\u003c"));
