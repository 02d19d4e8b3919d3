// For two jugs: the path of (A, B) across the rectangle of all pairs of amounts.
import { byId, svg } from "./dom.js";
import { brief } from "./geometry.js";
import { say } from "./language.js";

/** @import { Amounts, Puzzle, State } from "./types" */

const [LEFT, RIGHT, TOP, BOTTOM] = [34, 246, 22, 206];
const MOST_GRID_LINES = 30;
const MOST_BOLD_POINTS = 40;

/** @type {(capacity: number, line: (amount: number) => string) => string} */
const gridLines = (capacity, line) =>
  Array.from({ length: capacity <= MOST_GRID_LINES ? capacity : 0 }, (_, amount) =>
    line(amount),
  ).join("");

/**
 * Draws `states` as a path, travelled as far as number `reached`.
 * @type {(puzzle: Puzzle, states: State[], reached: number, caption?: string) => void}
 */
export function showPlot({ kind, body }, states, reached, caption = say("plotWhole")) {
  byId("plot-figure").hidden = !kind.hasPlot;
  if (!kind.hasPlot) return;
  const [a, b] = body.capacities ?? [];
  const x = (/** @type {number} */ amount) => LEFT + ((RIGHT - LEFT) * amount) / a;
  const y = (/** @type {number} */ amount) => BOTTOM - ((BOTTOM - TOP) * amount) / b;
  const points = /** @type {Amounts[]} */ (states).map(([inA, inB]) => [x(inA), y(inB)]);
  const grid =
    gridLines(a, (amount) => `M${x(amount)} ${TOP}V${BOTTOM}`) +
    gridLines(b, (amount) => `M${LEFT} ${y(amount)}H${RIGHT}`);
  byId("plot").replaceChildren(
    svg("rect", { class: "rim", x: LEFT, y: TOP, width: RIGHT - LEFT, height: BOTTOM - TOP }),
    svg("path", { class: "grid", d: grid }),
    svg("polyline", { class: "path", points: points.join(" ") }),
    svg("polyline", {
      class: states.length > MOST_BOLD_POINTS ? "travelled dense" : "travelled",
      points: points.slice(0, reached + 1).join(" "),
    }),
    svg("circle", { class: "here", cx: points[reached][0], cy: points[reached][1], r: 7 }),
    svg("text", { x: LEFT - 14, y: BOTTOM + 16 }, "0"),
    svg("text", { x: (LEFT + RIGHT) / 2, y: BOTTOM + 18 }, "A"),
    svg("text", { x: RIGHT - 2.5 * brief(a).length + 2, y: BOTTOM + 18 }, brief(a)),
    svg("text", { x: LEFT - 16, y: (TOP + BOTTOM) / 2 }, "B"),
    svg("text", { x: LEFT - 13, y: TOP - 10 }, brief(b)),
  );
  byId("plot-caption").textContent = caption;
}
