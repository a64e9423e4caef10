// Values that outlive a reload. All tabs of a browser share them.

/** @typedef {"saved" | "stale" | "blocked" | "full"} SaveResult */

/**
 * The text under a key. It is null if there is none, or if the browser blocks its storage.
 * @param {string} key
 */
function storedText(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Whether the browser lets the page store nothing at all. */
export function isStorageBlocked() {
  try {
    return !localStorage;
  } catch {
    return true;
  }
}

/** The value under a key, or null. @type {(key: string) => unknown} */
export const storedValue = (key) => parsed(storedText(key));

/** Damaged text counts as no value. @type {(text: string | null) => unknown} */
function parsed(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/**
 * One value in the browser's storage, as JSON. Make only one of these for each key.
 * @template Value
 */
export class StoredValue {
  #key;
  #check;
  /** The text that this tab last read or wrote. Any other text is the work of another tab. */
  #knownText;
  /** @type {Set<(value: Value) => void>} */
  #listeners = new Set();

  /**
   * @param {string} key
   * @param {(stored: unknown) => Value} check Makes a value of whatever is stored, or of null if nothing is.
   */
  constructor(key, check) {
    this.#key = key;
    this.#check = check;
    this.#knownText = storedText(key);
    // A page gets no storage events while the browser keeps it for the Back button.
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.#catchUp());
  }

  load() {
    this.#knownText = storedText(this.#key);
    return this.#check(parsed(this.#knownText));
  }

  /**
   * "stale" means that another tab saved first. Then nothing is written, and the listeners have
   * been given that tab's value.
   * @param {Value} value
   * @returns {SaveResult}
   */
  save(value) {
    if (this.#catchUp()) return "stale";
    const text = JSON.stringify(value);
    // Writing back what another tab has just saved could land on top of that tab's next save.
    if (text === storedText(this.#key)) return "saved";
    try {
      localStorage.setItem(this.#key, text);
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
    this.#knownText = text;
    return "saved";
  }

  /**
   * Calls the listener with each value that another tab saves. Returns a function that ends this.
   * @param {(value: Value) => void} listener
   */
  subscribe(listener) {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  /** Returns whether another tab has saved a value. Emptied storage must not wipe this tab's copy too. */
  #catchUp() {
    const text = storedText(this.#key);
    if (text === null || text === this.#knownText) return false;
    const value = this.load();
    for (const listener of this.#listeners) listener(value);
    return true;
  }
}
