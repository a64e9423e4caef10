import { allView } from "./all.js";
import { guessView } from "./guess.js";
import { learnView } from "./learn.js";
import { playView } from "./play.js";
import { writeView } from "./write.js";

/** @type {Record<ViewName, View>} */
export const VIEWS = { learn: learnView, guess: guessView, play: playView, write: writeView, all: allView };

export const VIEW_NAMES = /** @type {ViewName[]} */ (Object.keys(VIEWS));
