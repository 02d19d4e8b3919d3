// A solution of any length, fetched a page at a time.
import { solve } from "./api.js";
import { ask } from "./waiting.js";

/** @import { Kind, Move, Puzzle, Solution, State } from "./types" */
/** @typedef {{offset: bigint, moves: Move[], states: State[]}} Page */

export const PAGE_MOVES = 100;
const PAGES_KEPT = 8;

/** @type {(kind: Kind, offset: bigint, solution: Solution) => Page} */
function toPage(kind, offset, { state, moves }) {
  const states = [state];
  for (const move of moves) states.push(kind.stateAfter(states[states.length - 1], move));
  return { offset, moves, states };
}

export class Pages {
  /** @type {Map<bigint, Page>} */
  #kept = new Map();

  /**
   * @param {Puzzle} puzzle
   * @param {Solution} first the page at offset 0
   */
  constructor(puzzle, first) {
    this.puzzle = puzzle;
    this.length = BigInt(first.move_count ?? 0);
    this.start = first.state;
    this.#kept.set(0n, toPage(puzzle.kind, 0n, first));
  }

  /**
   * The page that has the position after `count` moves and, unless that is 0, the last of them.
   * @param {bigint} count
   * @param {AbortSignal} signal
   */
  async around(count, signal) {
    const offset = count === 0n ? 0n : count - 1n - ((count - 1n) % BigInt(PAGE_MOVES));
    const page =
      this.#kept.get(offset) ??
      toPage(this.puzzle.kind, offset, await ask(solve(this.puzzle, offset, PAGE_MOVES), signal));
    this.#kept.delete(offset);
    this.#kept.set(offset, page);
    if (this.#kept.size > PAGES_KEPT) this.#kept.delete([...this.#kept.keys()][0]);
    return { page, index: Number(count - offset) };
  }
}
