// All five algorithms at one step, beside the graph of positions.
import { ALGORITHMS, LESSONS, timelineOf } from "../lessons/index.js";
import { graphPanels } from "../parts/graph.js";
import { html } from "../parts/html.js";
import { startHeading, stepHeading } from "../parts/words.js";
import { towerOf } from "../state/setting.js";
import { lastStepOfTower, steppingActions } from "./stepping.js";

/** @type {View} */
export const allView = {
  lastStep: lastStepOfTower,
  actions: steppingActions(lastStepOfTower),

  show(state) {
    const tower = towerOf(state.disks);
    const rows = ALGORITHMS.map((algorithm) => {
      const lesson = LESSONS[algorithm];
      const stop = timelineOf({ ...state, algorithm }).at(state.step);
      return html`<dt>${lesson.title}</dt><dd>${stop.move ? lesson.summary(stop, tower) : lesson.motto}</dd>`;
    });
    const timeline = timelineOf(state);
    const walk = timeline.indexOfStep.slice(0, state.step + 1).map((index) => timeline.stops[index].position);
    const { position, move } = timeline.at(state.step);
    return {
      position,
      arrow: move,
      heading: move ? stepHeading(state.step, lastStepOfTower(state), move) : startHeading(tower),
      sentence: html`There is just one shortest solution, so all five algorithms make the same move. Each finds it in its
        own way.`,
      panels: { ...graphPanels(walk), summaries: html`${rows}` },
    };
  },
};
