// Opens work that the student has saved, perhaps on another computer.
import { store } from "../state/store.js";
import { kept, replaced } from "./changes.js";
import { draftOf } from "./current.js";
import { isBegun } from "./python/judge.js";
import { loadTools } from "./python/lab.js";

/** A starter replaces nothing, and a draft that is replaced becomes a version. @param {File[]} files */
async function openFiles(files) {
  const { findExercises } = await loadTools();
  const read = async (/** @type {File} */ file) => ({
    path: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  });
  const exercises = store.state.exercises.filter(({ language }) => language === "python");
  const names = exercises.map(({ file }) => file);
  const found = findExercises(await Promise.all(files.map(read)), names);

  const opened = [];
  for (const exercise of exercises) {
    const code = found.get(exercise.file);
    if (code === undefined || !isBegun(code, exercise.starter) || code === draftOf(store.state, exercise)) continue;
    store.update(replaced(store.state, exercise, code));
    const downloaded = { ...store.state.downloaded, [exercise.file]: code };
    store.update({ ...kept(store.state, exercise, code, "opened"), downloaded });
    opened.push(exercise.file);
  }
  return opened.length > 0 ? `Opened ${opened.join(", ")}. Press Run in each to check it.` : "It holds nothing new.";
}

/** @param {HTMLInputElement} input */
export async function upload(input) {
  const files = Array.from(input.files ?? []);
  // Then the same file can be chosen again.
  input.value = "";
  const fileNotice = await openFiles(files).catch((error) => `Nothing was opened. ${error.message}`);
  store.update({ fileNotice });
}
