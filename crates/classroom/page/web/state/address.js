// The address says what is shown, so that a reload, Back and a copied link all bring it back.
// It holds only numbers and fixed words, and never code.
import { ALGORITHMS } from "../lessons/index.js";
import { MOST_DISKS } from "../puzzle/rules.js";
import { VIEW_NAMES } from "../views/index.js";
import { gameText } from "./games.js";
import { pushAddress, replaceAddress } from "./history.js";
import { setting } from "./setting.js";

/**
 * In a chapter, the text around the frame gives the idea.
 * @type {(by: Address["by"], embed: boolean) => Address["tab"]}
 */
const usualTab = (by, embed) => (by === "line" || embed ? "code" : "idea");

const addressParts = () => new URLSearchParams(location.hash.slice(1).toLowerCase());

/** The moves that the address holds, if it holds a game. */
export const gameInAddress = () =>
  addressParts()
    .get("game")
    ?.match(/^([abc]{2})*$/)?.[0];

/** A part that is missing or makes no sense gets its default. @type {() => Address} */
export function readAddress() {
  const parts = addressParts();
  /**
   * The first choice is the default.
   * @type {<Word extends string>(name: string, choices: readonly Word[]) => Word}
   */
  const word = (name, choices) => choices.find((choice) => choice === parts.get(name)) ?? choices[0];
  /** @type {(name: string, usual: number) => number} */
  const number = (name, usual) => Number(parts.get(name)?.match(/^\d+$/)?.[0] ?? usual);
  const by = word("by", /** @type {const} */ (["move", "line"]));
  const embed = number("embed", 0) === 1;
  return {
    view: word("view", VIEW_NAMES),
    algorithm: word("algorithm", ALGORITHMS),
    exercise: word("exercise", [String(number("exercise", 0) || ""), ...ALGORITHMS]),
    disks: Math.min(Math.max(number("disks", setting.disks), 1), MOST_DISKS),
    step: number("step", 0),
    ahead: number("ahead", 0),
    answers: parts.get("answers")?.match(/^[rws-]*$/)?.[0] ?? "",
    by,
    tab: word("tab", [usualTab(by, embed), "idea", "proof", "code"]),
    language: word("language", ["python", "rust"]),
    theme: word("theme", ["system", "light", "dark"]),
    embed,
  };
}

/**
 * @param {State} state
 * @param {boolean} holdsGame Usually the address holds a game only if the browser's storage does not.
 */
export function addressOf(state, holdsGame = state.gamesProblem !== null) {
  const { view, algorithm, exercise, disks, step, ahead, answers, by, tab, language, theme, embed } = state;
  const unusual = [
    ahead > 0 && `&ahead=${ahead}`,
    view === "write" && exercise && `&exercise=${exercise}`,
    view === "guess" && answers && `&answers=${answers}`,
    view === "play" && holdsGame && `&game=${gameText(state)}`,
    by === "line" && "&by=line",
    tab !== usualTab(by, embed) && `&tab=${tab}`,
    language === "rust" && "&language=rust",
    theme !== "system" && `&theme=${theme}`,
    embed && "&embed=1",
  ];
  return `#view=${view}&algorithm=${algorithm}&disks=${disks}&step=${step}${unusual.filter(Boolean).join("")}`;
}

/**
 * A new view, algorithm, exercise or size is a new entry in the history. A new step is not.
 * @type {(state: State, before: State) => void}
 */
export function writeAddress(state, before) {
  const address = addressOf(state);
  if (address === addressOf(before)) return;
  const isNewPlace = /** @type {const} */ (["view", "algorithm", "exercise", "disks"]).some(
    (part) => state[part] !== before[part],
  );
  // The browser's Back must not bring a score back from before a look at the answers.
  if (isNewPlace && before.view === "guess" && before.answers) replaceAddress(addressOf({ ...before, answers: "" }));
  // A frame shares the history of the page around it.
  if (isNewPlace && !state.embed && window.parent === window) pushAddress(address);
  else replaceAddress(address);
}
