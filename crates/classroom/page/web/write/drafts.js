// Keeps each exercise's work in the browser's storage, and follows what other tabs save.
import { StoredValue, storedValue } from "../state/storage.js";
import { store } from "../state/store.js";
import { replaced } from "./changes.js";
import { versionsOf } from "./current.js";
import { asVersions, fromKeptCode, merged } from "./versions.js";

/** @typedef {"drafts" | "versions" | "downloaded"} Part */
/** @typedef {{part: Part, file: string, stored: StoredValue<any>, saved: unknown}} Entry */

/** All the sites on a host share its storage, so a key names its site. A saved file may be moved, and has none. */
const SITE = location.protocol === "file:" ? "" : location.pathname.replace(/[^/]*$/, "");

/** @type {Entry[]} */
const entries = [];

/** @param {unknown} value */
const asText = (value) => (typeof value === "string" ? value : undefined);

/** @type {Record<Part, (stored: unknown) => unknown>} */
const CHECKS = { drafts: asText, versions: asVersions, downloaded: asText };

/**
 * What earlier releases stored, under keys that name no site. The first had one draft, in JavaScript.
 * @type {(file: string) => Partial<Record<Part, unknown>>}
 */
const earlierWork = (file) => ({
  drafts: asText(storedValue(file === "recursive.js" ? "hanoi draft" : `hanoi draft ${file}`)),
  versions: fromKeptCode(storedValue(`hanoi kept ${file}`)),
});

/** @type {(entry: Entry, exercise: Exercise, value: any) => void} */
function takeFromOtherTab(entry, exercise, value) {
  const [{ part, file }, { state }] = [entry, store];
  const isUnsaved = state[part][file] !== entry.saved;
  entry.saved = value;
  // What this tab has not saved exists nowhere else.
  if (isUnsaved && part === "drafts") return store.update(replaced(state, exercise, value ?? ""));
  const both = isUnsaved && part === "versions" ? merged(versionsOf(state, exercise), value ?? []) : value;
  store.update({ [part]: { ...state[part], [file]: both } });
}

/** Loads the work on some exercises, and keeps it from now on. @param {Exercise[]} exercises */
export function openDrafts(exercises) {
  const { drafts, versions, downloaded } = store.state;
  const loaded = { drafts: { ...drafts }, versions: { ...versions }, downloaded: { ...downloaded } };
  for (const exercise of exercises) {
    for (const part of /** @type {Part[]} */ (Object.keys(loaded))) {
      const { file } = exercise;
      const stored = new StoredValue(`hanoi ${part} of ${SITE}${file}`, CHECKS[part]);
      /** @type {Entry & {saved: any}} */
      const entry = { part, file, stored, saved: stored.load() ?? earlierWork(file)[part] };
      loaded[part][file] = entry.saved;
      stored.subscribe((value) => takeFromOtherTab(entry, exercise, value));
      entries.push(entry);
    }
  }
  store.update(loaded);
}

let hasAskedToPersist = false;

/**
 * Saves what has changed, and tries again with what could not be saved before.
 * @type {(state: State, before: State) => void}
 */
export function saveDrafts(state, before) {
  if (entries.every(({ part }) => state[part] === before[part])) return;
  /** @type {State["unsaved"]} */
  let unsaved = null;
  for (const entry of entries) {
    const value = store.state[entry.part][entry.file];
    if (value === entry.saved) continue;
    const result = entry.stored.save(value);
    if (result === "saved") entry.saved = value;
    if (result === "blocked" || result === "full") unsaved = result;
    // Otherwise a browser may delete the storage of a site that is seldom visited.
    if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
    hasAskedToPersist = true;
  }
  if (unsaved !== store.state.unsaved) store.update({ unsaved });
}
