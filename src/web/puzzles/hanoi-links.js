/**
 * The pairs of pegs, from 1, that a disk may move between. None means all.
 * @type {(body: import("../types").Body, pegs: number) => number[][] | undefined}
 */
export function linksOf({ links }, pegs) {
  const later = Array.from({ length: pegs - 1 }, (_, at) => at + 2);
  /** @type {(one: number, other: number) => number[][]} */
  const bothWays = (one, other) => [
    [one, other],
    [other, one],
  ];
  if (links === "line") return later.flatMap((peg) => bothWays(peg - 1, peg));
  if (links === "star") return later.flatMap((peg) => bothWays(1, peg));
  if (links === "cycle") return [...later.map((peg) => [peg - 1, peg]), [pegs, 1]];
  return Array.isArray(links) ? links : undefined;
}
