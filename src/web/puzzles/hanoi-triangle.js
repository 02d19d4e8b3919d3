// The positions of three pegs form the Sierpiński triangle.

/** @import { Drawing, Stacks } from "../types" */

const CORNERS = [
  [0.5, 0],
  [0, Math.sqrt(0.75)],
  [1, Math.sqrt(0.75)],
];

/**
 * Each disk picks a corner of the triangle that the larger ones have left, in which the other two
 * pegs then change sides. The result is a corner for each disk, the largest first.
 * @param {Stacks} stacks
 */
function cornersOf(stacks) {
  const pegOf = [];
  for (const [peg, stack] of stacks.entries()) for (const disk of stack) pegOf[disk - 1] = peg;
  const sides = [...CORNERS];
  return pegOf.reverse().map((peg) => {
    const [one, other] = [(peg + 1) % 3, (peg + 2) % 3];
    [sides[one], sides[other]] = [sides[other], sides[one]];
    return sides[peg];
  });
}

/**
 * Measured from the start, so that large disks that never move cost no precision.
 * @type {(states: Stacks[]) => Drawing}
 */
export function sierpinski(states) {
  const origin = cornersOf(states[0]);
  const points = states
    .map(cornersOf)
    .map((corners) =>
      [0, 1].map((axis) =>
        corners.reduce((sum, corner, at) => 2 * sum + corner[axis] - origin[at][axis], 0),
      ),
    );
  return { points, grid: [], keepsShape: true };
}
