// Places, moves and goals, in numbers and in words.
import { say } from "./language.js";

/** @import { Amounts, Kind, Move, Puzzle, Stacks, State } from "./types" */

export const OUTSIDE = -1;

/** @type {(kind: Kind, index: number) => string | number} */
export const placeName = (kind, index) => (kind === "hanoi" ? index + 1 : "ABCDEFGH"[index]);

/** @type {(kind: Kind, index: number) => string} */
export function placeTitle(kind, index) {
  const noun = kind === "hanoi" ? "peg" : kind === "stones" ? "group" : "jug";
  return say(`place.${noun}`, { name: placeName(kind, index) });
}

/** @param {string | number | undefined} name */
function placeIndex(name) {
  if (name === undefined) return OUTSIDE;
  return typeof name === "number" ? name - 1 : "ABCDEFGH".indexOf(name);
}

/** @param {Move} move */
export function endsOf({ action, jug, from, to }) {
  return {
    from: placeIndex(action === "empty" ? jug : from),
    to: placeIndex(action === "fill" ? jug : to),
  };
}

/** @type {(kind: Kind, from: number, to: number) => Move} */
export function moveBetween(kind, from, to) {
  if (from === OUTSIDE) return { action: "fill", jug: String(placeName(kind, to)) };
  if (to === OUTSIDE) return { action: "empty", jug: String(placeName(kind, from)) };
  const route = { from: placeName(kind, from), to: placeName(kind, to) };
  return kind.startsWith("jugs") ? { action: "pour", ...route } : route;
}

/**
 * The position after one of the server's moves. Only Hanoi's do not carry it.
 * @type {(state: State, move: Move) => State}
 */
export function stateAfter(state, move) {
  if (move.state) return move.state;
  const { from, to } = endsOf(move);
  const stacks = /** @type {Stacks} */ (state).map((stack) => [...stack]);
  stacks[to].push(...stacks[from].splice(-1));
  return stacks;
}

/** @param {(number | null)[]} amounts */
function listAmounts(amounts) {
  const named = amounts.map((amount, index) =>
    amount === null ? "" : `${placeName("jugs", index)}\u00a0=\u00a0${amount.toLocaleString("en")}`,
  );
  return named.filter(Boolean).join(", ");
}

/** @type {(kind: Kind, state: State) => string} */
export function describeState(kind, state) {
  if (kind !== "hanoi") return listAmounts(/** @type {Amounts} */ (state));
  return /** @type {Stacks} */ (state)
    .map((stack, index) => `${placeTitle(kind, index)}: ${stack.join(" ") || "–"}`)
    .join(", ");
}

/** @type {(kind: Kind, move: Move, after?: State) => string} */
export function describeMove(kind, move, after) {
  const words = {
    from: move.from ?? move.jug ?? "",
    to: move.to ?? move.jug ?? "",
    disk: move.disk ?? "",
  };
  if (kind === "hanoi") return say(move.disk ? "move.disk" : "move.top", words);
  const sentence = say(`move.${move.action ?? "stones"}`, words);
  return after ? `${sentence} ${say("now", { position: describeState(kind, after) })}` : sentence;
}

/** @type {(puzzle: Puzzle, start: State) => string} */
export function describeGoal({ kind, body: { target } }, start) {
  if (kind === "stones") return say("goal.stones");
  if (kind !== "hanoi")
    return typeof target === "number"
      ? say("goal.amount", { amount: target })
      : say("goal.position", { position: listAmounts(/** @type {Amounts} */ (target)) || "*" });
  const count = start.flat().length;
  const stacks = /** @type {Stacks | undefined} */ (target);
  const peg = stacks ? stacks.findIndex((stack) => stack.length === count) + 1 : start.length;
  return peg > 0 ? say("goal.tower", { count, peg }) : say("goal.stacks");
}
