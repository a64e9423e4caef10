// Saves the student's work as a file.
import { isStorageBlocked } from "../state/storage.js";
import { store } from "../state/store.js";
import { draftOf, exerciseOf, hasBegun, passOf } from "./current.js";
import { loadTools } from "./python/lab.js";

/** @type {(name: string, content: BlobPart) => void} */
export function saveAs(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/**
 * Which texts have passed, and under which Python. The grader gives them no zero under another one.
 * @type {(state: State, exercises: Exercise[]) => string}
 */
function record(state, exercises) {
  const passes = exercises.flatMap((each) => {
    const python = passOf(state, each)?.python;
    return python ? [[each.file, { python, code: draftOf(state, each) }]] : [];
  });
  return JSON.stringify(Object.fromEntries(passes), null, 2);
}

/**
 * A lab folder, as `hanoi lab new` writes one, with the drafts in it.
 * @type {(state: State, exercises: Exercise[]) => Promise<Uint8Array>}
 */
async function labZip(state, exercises) {
  const papers = Object.entries({ ...state.labFiles, "passed.json": record(state, exercises) });
  const texts = [...papers, ...exercises.map((each) => [each.file, draftOf(state, each)])];
  const { zipSync } = await loadTools();
  return zipSync(Object.fromEntries(texts.map(([name, text]) => [name, new TextEncoder().encode(text)])));
}

/** @type {(state: State, exercises: Exercise[]) => string} */
function contents(state, exercises) {
  const labels = (/** @type {boolean} */ isBegun) =>
    exercises.flatMap((each) => (hasBegun(state, each) === isBegun ? each.label : [])).join(", ");
  const sentences = [
    labels(true) ? `hanoi-lab.zip holds your work on ${labels(true)}.` : "hanoi-lab.zip holds no work of yours.",
    labels(false) && `It has only the starter for ${labels(false)}.`,
    (isStorageBlocked() || state.unsaved) &&
      "It lacks what you wrote in any other chapter or tab, since that could not be stored. Download that work there.",
  ];
  return sentences.filter(Boolean).join(" ");
}

export async function download() {
  const [state, current] = [store.state, exerciseOf(store.state)];
  const isLab = current.language === "python";
  const exercises = state.exercises.filter((each) =>
    isLab ? each.language === "python" && (!each.isFurther || hasBegun(state, each)) : each === current,
  );
  if (isLab) saveAs("hanoi-lab.zip", new Uint8Array(await labZip(state, exercises)));
  else saveAs(current.file, draftOf(state));

  const saved = exercises.filter((each) => hasBegun(state, each)).map((each) => [each.file, draftOf(state, each)]);
  const downloaded = { ...store.state.downloaded, ...Object.fromEntries(saved) };
  store.update({ downloaded, fileNotice: isLab ? contents(state, exercises) : "" });
}
