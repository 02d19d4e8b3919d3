// The moves of each game in this tab, so that they outlast a reload. Storage may be switched off or
// full, and the game then lasts as long as the page.

/** @import { Move, Puzzle } from "./types" */
/** @typedef {{moves: Move[], pending: Move[]}} SavedGame */

const VERSION = 1;

/** @param {Puzzle} puzzle */
const keyOf = ({ kind, body }) => `puzzled.game.${kind.name}.${JSON.stringify(body)}`;

/** @type {(puzzle: Puzzle, game: SavedGame) => void} */
export function saveGame(puzzle, { moves, pending }) {
  try {
    sessionStorage.removeItem(keyOf(puzzle));
    if (moves.length + pending.length > 0)
      sessionStorage.setItem(keyOf(puzzle), JSON.stringify({ version: VERSION, moves, pending }));
  } catch {
    // The game goes on without being saved.
  }
}

/** @param {Puzzle} puzzle */
export const forgetGame = (puzzle) => saveGame(puzzle, { moves: [], pending: [] });

/** @type {(puzzle: Puzzle) => SavedGame | undefined} */
export function savedGame(puzzle) {
  try {
    const { version, moves, pending } = JSON.parse(sessionStorage.getItem(keyOf(puzzle)) ?? "");
    const isMove = (/** @type {Move} */ move) => (move.jug ?? move.from) !== undefined;
    return version === VERSION && moves.every(isMove) && pending.every(isMove)
      ? { moves, pending }
      : undefined;
  } catch {
    return undefined;
  }
}
