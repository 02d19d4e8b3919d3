// The shapes that the playground's modules share. This file is only for the type checker.

export type Kind = "jugs2" | "jugs" | "stones" | "hanoi";
export type Mode = "watch" | "play";

/** The text in each field of the set-up form. */
export type Values = Record<string, string>;

/** A number up to 2^53 - 1 and a string above: always read it with BigInt. */
export type Count = number | string;

export type Amounts = number[];
export type Stacks = number[][];
export type State = Amounts | Stacks;

export interface Move {
  action?: "fill" | "empty" | "pour";
  jug?: string;
  disk?: number;
  from?: string | number;
  to?: string | number;
  state?: Amounts;
}

/** A request's puzzle fields. The types hold once the server has accepted it. */
export interface Body {
  capacities?: Amounts;
  tap?: boolean;
  target?: number | (number | null)[] | Stacks;
  [field: string]: unknown;
}

export interface Puzzle {
  kind: Kind;
  body: Body;
}

export interface Solution {
  solvable: boolean;
  reason: { code: string; detail: string } | null;
  move_count: Count | null;
  proven_optimal: boolean | null;
  state: State;
  moves: Move[];
}

export interface AmountList {
  count: Count;
  next_offset: Count | null;
  amounts: Amounts;
}

export interface Verdict {
  solved: boolean;
  optimal: boolean | null;
  move_count: number;
  error: { index: number; code: string; detail: string; line?: number } | null;
  state: State;
  solvable: boolean | null;
  optimal_move_count: Count | null;
  first_wasted_index: number | null;
  moves_remaining: Count | null;
  hint: Move | null;
  ignored_lines: number[];
}

/** A move under way. Places count from 0, and -1 is the tap or the drain. */
export interface Motion {
  from: number;
  to: number;
  after: State;
  progress: number;
}

/** What a scene draws: `state`, or the way from it to `motion.after`. */
export interface Frame {
  body: Body;
  state: State;
  motion?: Motion;
  width: number;
  height: number;
}

export interface Link {
  kind: Kind;
  values: Values;
  mode: Mode;
  /** The move that is being watched, and the chosen one of a list of amounts. */
  at: bigint;
  amount: number | null;
}
