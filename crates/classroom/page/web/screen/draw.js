// Makes the page show a state.
import { byId, fill, html, setVariables } from "../parts/html.js";
import { counted } from "../parts/words.js";
import { actionNamed } from "../state/actions.js";
import { addressOf } from "../state/address.js";
import { gameText } from "../state/games.js";
import { labels } from "../state/setting.js";
import { VIEWS } from "../views/index.js";
import { drawBoard } from "./board.js";
import { fitBoxes, revealCode } from "./fit.js";

/** @type {(selector: string) => NodeListOf<HTMLElement>} */
const allOf = (selector) => document.querySelectorAll(selector);

/**
 * A button that can do nothing is only marked so: a truly disabled one would lose the keyboard's focus.
 * @param {State} state
 * @param {Scene} scene
 */
function drawControls(state, scene) {
  const { view, algorithm, by, tab, language, disks, step, speed, playing } = state;
  /** @type {Record<string, string>} */
  const chosen = { view, algorithm, by, tab: tab === "code" ? language : tab, ...scene.chosen };
  for (const button of allOf("[data-action]")) {
    const { action = "", value = "" } = button.dataset;
    button.setAttribute("aria-disabled", String(!actionNamed(state, action)?.(state, value)));
    if (action in chosen) button.setAttribute("aria-pressed", String(chosen[action] === value));
  }
  byId("over").hidden = view !== "learn" || algorithm !== "recursive";
  fill(byId("size"), html`${counted(disks, "disk")}`);
  fill(byId("speed"), html`${speed}×`);
  fill(byId("play"), html`${playing ? "Pause" : "Play"}`);
  // The whole page does not share a frame's games, so a link to it carries the game along.
  const wholePage = addressOf({ ...state, embed: false }, gameText(state) !== "");
  for (const link of allOf("#alone, #game-link")) link.setAttribute("href", wholePage);
  byId("unsaved-game").hidden = view !== "play" || state.gamesProblem === null;
  fill(byId("games-problem"), html`${state.gamesProblem}`);

  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  slider.max = String(VIEWS[view].lastStep(state));
  slider.value = String(step);
}

/** The width of the widest route, such as "left→middle", in units of the text's size. */
function routeWidth() {
  const pen = document.createElement("canvas").getContext("2d");
  if (!pen) return 0;
  pen.font = `bold 100px ${getComputedStyle(document.body).fontFamily}`;
  return Math.max(...labels.map((label, peg) => pen.measureText(`${label}→${labels[(peg + 1) % 3]}`).width)) / 100;
}

const ROUTE_WIDTH = routeWidth();

/**
 * A screen reader cannot keep up with play. So it is told only that play begins, and where it ends.
 * @type {(state: State, before: State) => void}
 */
function announcePlay({ playing }, before) {
  if (playing === before.playing) return;
  const caption = ["heading", "sentence"].map((id) => byId(id).textContent).join(". ");
  byId("announcement").textContent = playing ? "Playing. Press Space to pause." : `Stopped. ${caption}`;
}

/** @type {(state: State, before?: State) => void} */
export function draw(state, before = state) {
  const view = VIEWS[state.view];
  const scene = view.show(state);
  const root = document.documentElement;
  Object.assign(root.dataset, { view: state.view, algorithm: state.algorithm, theme: state.theme }, scene.looks);
  root.toggleAttribute("data-embed", state.embed);
  setVariables(root, {
    disks: scene.position.length,
    speed: state.speed,
    "route-width": ROUTE_WIDTH,
    "name-length": Math.max(...labels.map(({ length }) => length)),
  });
  for (const element of allOf("[data-views]")) element.hidden = !element.dataset.views?.split(" ").includes(state.view);

  byId("caption").setAttribute("aria-live", state.playing ? "off" : "polite");
  const panels = { ...scene.panels, heading: scene.heading, sentence: state.notice?.text ?? scene.sentence };
  const changed = Object.entries(panels).flatMap(([id, markup]) => (fill(byId(id), markup) ? id : []));
  drawControls(state, scene);
  announcePlay(state, before);
  fitBoxes([state.view, state.algorithm, state.disks, state.tab, state.language, state.exercise].join());
  if (changed.includes("reading")) revealCode();
  drawBoard({ ...scene, arrow: state.notice?.arrow ?? scene.arrow }, state, Boolean(view.movable?.(state)));
}
