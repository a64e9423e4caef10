// The games and the draft outlive a reload. Where a browser refuses storage, they just do not.
import { STARTER } from "../write/starter.js";
import { setting } from "./setting.js";

const KEYS = { games: `hanoi games ${setting.from} ${setting.to}`, draft: "hanoi draft" };

/** @type {(key: string) => unknown} */
function loadItem(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @type {() => Pick<State, "games" | "draft">} */
export function loadWork() {
  const [games, draft] = [loadItem(KEYS.games), loadItem(KEYS.draft)];
  return {
    games: Object.fromEntries(Object.entries(games ?? {}).filter(([, game]) => Array.isArray(game))),
    draft: typeof draft === "string" ? draft : STARTER,
  };
}

/** @type {(state: State, before: State) => void} */
export function saveWork(state, before) {
  try {
    if (state.games !== before.games) localStorage.setItem(KEYS.games, JSON.stringify(state.games));
    if (state.draft !== before.draft) localStorage.setItem(KEYS.draft, JSON.stringify(state.draft));
  } catch {
    // The work is still in the state.
  }
}
