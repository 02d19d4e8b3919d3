// The puzzles and the modes, in the order in which the page offers them.
import { hanoi } from "./puzzles/hanoi.js";
import { jugs } from "./puzzles/jugs.js";
import { jugs2 } from "./puzzles/jugs2.js";
import { stones } from "./puzzles/stones.js";

/** @import { Mode } from "./types" */

export const kinds = [jugs2, jugs, stones, hanoi];

/** @type {Mode[]} */
export const modes = ["watch", "play", "explore"];
