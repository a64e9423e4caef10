// Fetches the lab from the folder beside the page. Only the course's website has that folder.
import { Markup, html } from "../../parts/html.js";
import { fetchFile } from "./delivery.js";
import { judge } from "./judge.js";
import { outcomeOf } from "./outcome.js";
import { Python } from "./python.js";

/** `docs/tools/lab.js` writes the folder's name into the page. */
export const LAB_FOLDER = document.querySelector("meta[name=lab-folder]")?.getAttribute("content");

/** @param {string} name */
const addressOf = (name) => new URL(`${LAB_FOLDER}/${name}`, location.href);

/** @type {(data: LabExercise, python: Python) => Exercise} */
const exerciseFrom = (data, python) => ({
  id: String(data.number),
  label: String(data.number),
  title: `${data.number}. ${data.title}`,
  language: "python",
  file: data.file,
  starter: data.starter,
  task: new Markup(data.instructions),
  hints: data.hints.map((hint) => new Markup(hint)),
  isFurther: data.is_further,
  version: data.version,
  prepare: () => python.prepare(),
  async run(code, signal) {
    let judgement;
    try {
      judgement = await judge(data, code, (request) => python.runCase(request, signal));
    } catch (error) {
      const verdict = html`<b>Python could not be loaded, so your code has not been judged.</b>
        ${/** @type {Error} */ (error).message} Press Run to try again.`;
      return { hasPassed: false, verdict, trials: [] };
    }
    return outcomeOf(data, code, judgement);
  },
  racer: racerFrom(data, python),
});

/** @type {(data: LabExercise, python: Python) => Racer | undefined} */
function racerFrom(data, python) {
  if (!data.race) return undefined;
  const { name, colour, driver } = data.race;
  /** @type {Racer["time"]} */
  function time(code, numbers, signal) {
    // The student's main part may set up what a tower of this size needs.
    const input = data.makes_moves ? String(numbers[0]) : data.cases[0].input;
    const given = { input, numbers: numbers.map(String), expected: [], shown: "" };
    return python.runCase({ ...given, driver, route: "race", file: data.file, function: data.function, code }, signal);
  }
  return { name, colour, time };
}

/** @type {typeof import("../../lab/tools.js") | undefined} */
let tools;
let failures = 0;

/** The editor and the library for zip files. */
export async function loadTools() {
  if (tools) return tools;
  // A browser does not say why an import fails, and remembers the failure under its address.
  const address = addressOf(failures++ ? `tools.js?${failures}` : "tools.js");
  await (await fetchFile(address)).arrayBuffer();
  return (tools = /** @type {typeof import("../../lab/tools.js")} */ (await import(address.href)));
}

/**
 * Python itself is not loaded until an exercise needs it.
 * @param {(share: number | null) => void} onProgress
 */
export async function loadLab(onProgress) {
  /** @type {LabData} */
  const data = await (await fetchFile(addressOf("exercises.json"))).json();
  const python = new Python(addressOf("worker.js"), onProgress);
  return { files: data.files, exercises: data.exercises.map((exercise) => exerciseFrom(exercise, python)) };
}
