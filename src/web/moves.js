// What the moves and places of all puzzles have in common.
import { say } from "./language.js";

/** @import { Kind, Move } from "./types" */

/** The place that stands for the tap and the drain. */
export const OUTSIDE = -1;

/** @type {(kind: Kind, place: number) => string} */
export const placeTitle = (kind, place) => say(kind.placeNoun, { name: kind.placeName(place) });

/** @param {string | number | undefined} name a letter, or a number from 1 */
function placeIndex(name) {
  if (name === undefined) return OUTSIDE;
  return typeof name === "number" ? name - 1 : name.charCodeAt(0) - "A".charCodeAt(0);
}

/** @param {Move} move */
export function endsOf({ action, jug, from, to }) {
  return {
    from: placeIndex(action === "empty" ? jug : from),
    to: placeIndex(action === "fill" ? jug : to),
  };
}

/** @param {Move} move */
export const briefMove = ({ action, jug, from, to }) =>
  jug ? say(`brief.${action}`, { jug }) : `${from}\u00a0→\u00a0${to}`;
