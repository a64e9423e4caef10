// The keys work wherever the focus is, except in the editor.
import { byId } from "../parts/html.js";
import { turnPage } from "../screen/fit.js";
import { actionNamed } from "../state/actions.js";
import { LETTERS, setting } from "../state/setting.js";
import { store } from "../state/store.js";
import { toggleFullScreen } from "./controls.js";

/** A presenter's clicker sends PageDown and PageUp. @type {Record<string, string>} */
const KEY_ACTIONS = {
  arrowright: "forward",
  pagedown: "forward",
  arrowleft: "back",
  pageup: "back",
  home: "first",
  end: "last",
  " ": "play",
  o: "over",
  "+": "faster",
  "=": "faster",
  "-": "slower",
  h: "hint",
  u: "undo",
  escape: "putDown",
};

/**
 * A peg's key is its name if that is one character, and else its letter or its number.
 * @type {(key: string) => Peg | undefined}
 */
const pegOfKey = (key) =>
  [setting.names, LETTERS, ["1", "2", "3"]]
    .map((keys) => keys.findIndex((each) => each.toLowerCase() === key))
    .find((peg) => peg >= 0);

export function listenToKeys() {
  // Space presses a button that was reached with Tab. After a click, it plays and pauses.
  let cameByPointer = false;
  addEventListener("pointerdown", () => (cameByPointer = true));

  // Each step scrolls a listing to its marked line. So its pages turn only until the first step.
  let hasStepped = false;
  store.listeners.push((state, before) => {
    const differs = (/** @type {keyof State} */ part) => state[part] !== before[part];
    if (differs("tab") || differs("language") || differs("algorithm")) hasStepped = false;
    else hasStepped ||= differs("step") || differs("ahead");
  });

  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (key === "tab") cameByPointer = false;
    const isInEditor = event.target instanceof Element && event.target.closest("#sheet, select");
    if (isInEditor || event.ctrlKey || event.metaKey || event.altKey) return;
    // With no board in view, the keys scroll as usual.
    if (key in KEY_ACTIONS && byId("board").offsetHeight === 0) return;
    if (key === " " && !cameByPointer && document.activeElement?.matches("button, summary")) return;

    // In a chapter, these two keys read on.
    const isPageKey = key === "pagedown" || key === "pageup";
    if (isPageKey && store.state.embed && !document.fullscreenElement) return;

    // A clicker cannot scroll, so it first turns the pages of a long text.
    const turnsPages = isPageKey && !(hasStepped && store.state.tab === "code");
    if (turnsPages && turnPage(key === "pagedown" ? 1 : -1)) return event.preventDefault();

    const peg = key.length === 1 ? pegOfKey(key) : undefined;
    if (peg !== undefined && actionNamed(store.state, "tap")?.(store.state, String(peg)))
      store.perform("tap", String(peg));
    else if (key === "f") toggleFullScreen();
    else if (actionNamed(store.state, KEY_ACTIONS[key])) store.perform(KEY_ACTIONS[key]);
    else return;
    event.preventDefault();
  });
}
