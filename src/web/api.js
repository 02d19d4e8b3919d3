// The client of the public API. Paths are relative, so the page works under any prefix.

/** @import { AmountList, Body, Kind, Move, Puzzle, Solution, Verdict } from "./types" */

/** The server answered with a problem (RFC 9457). */
export class Refusal extends Error {
  /** @param {{status: number, code: string, detail: string, pointer?: string}} problem */
  constructor(problem) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
    this.field = problem.pointer?.split("/")[1];
  }
}

/** There was no answer, or one from something other than the server, such as a proxy. */
export class Unreachable extends Error {}

const PATIENCE_MS = 30_000;

/** @type {(path: string, body: object) => Promise<any>} */
async function post(path, body) {
  let response, reply;
  try {
    response = await fetch(path, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    reply = await response.json();
  } catch (cause) {
    throw new Unreachable("No answer", { cause });
  }
  if (!response.ok) throw new Refusal(reply);
  return reply;
}

/**
 * An offset can pass 2^53, so it is sent as a string.
 * @type {(puzzle: Puzzle, offset: bigint, limit: number) => Promise<Solution>}
 */
export const solve = ({ kind, body }, offset, limit) =>
  post(kind, { ...body, offset: String(offset), limit });

/** @type {(puzzle: Puzzle, offset: number, limit: number) => Promise<AmountList>} */
export const listAmounts = ({ kind, body }, offset, limit) =>
  post(kind, { ...body, offset, limit });

/** @type {(puzzle: Puzzle, moves: Move[] | string) => Promise<Verdict>} */
export const verify = ({ kind, body }, moves) => post(`${kind}/verify`, { ...body, moves });

/** @type {(kind: Kind, order: object) => Promise<Body>} */
export const generate = async (kind, order) =>
  (await post(`${kind}/generate`, order)).puzzles[0].puzzle;
