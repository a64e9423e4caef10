// Reads a lecturer's choices from docs/site.toml.
import { readFileSync, readdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parse } from "smol-toml";

const KEYS = ["title", "exercises", "add", "leave-out"];

const chapters = () =>
  readdirSync(new URL("../course", import.meta.url))
    .filter((file) => file.endsWith(".md") && file !== "welcome.md")
    .map((file) => file.replace(/\.md$/, ""));

/**
 * One value is as good as a list that holds it.
 * @param {unknown} value
 */
const listOf = (value) => [value ?? []].flat().map(String);

/**
 * A chapter is known by the name of its file, with or without the ending, or by its number.
 * @param {string} name
 */
function chapterNamed(name) {
  const wanted = name.toLowerCase().replace(/\.md$/, "");
  const chapter = chapters().find((file) => file === wanted || file.split("-")[0] === wanted);
  if (chapter) return chapter;
  throw new Error(`leave-out has ${JSON.stringify(name)}: choose from ${chapters().join(", ")}`);
}

/** @param {string} file */
export function readSettings(file) {
  try {
    const settings = parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
    const unknown = Object.keys(settings).find((key) => !KEYS.includes(key));
    if (unknown) throw new Error(`there is no setting ${JSON.stringify(unknown)}: choose from ${KEYS.join(", ")}`);
    return {
      title: listOf(settings.title).join(" "),
      exercises: listOf(settings.exercises).join(","),
      add: listOf(settings.add).map((folder) => resolve(dirname(file), folder)),
      leaveOut: listOf(settings["leave-out"]).map(chapterNamed),
    };
  } catch (error) {
    throw new Error(`${file}: ${error instanceof Error ? error.message : error}`, { cause: error });
  }
}
