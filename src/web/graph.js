// Draws the part of a graph that a breadth-first search has found.
import { svg } from "./dom.js";

/** @import { Graph, Point } from "./types" */
/** @import { Edge, Layout } from "./layout.js" */
/** @import { Zoom } from "./zoom.js" */
/**
 * @typedef {object} View
 * @property {Graph} graph
 * @property {Layout} layout
 * @property {Zoom} zoom
 * @property {number} depth the last layer to draw
 * @property {number} chosen
 */
/** @typedef {View & {points: Point[], inView: boolean[], radius: number}} Zoomed */

/** With more positions than this in view, the moves that found nothing new would hide the rest. */
const MOST_WITH_ALL_MOVES = 300;

/** @type {(point: Point, step: Point, times: number) => Point} */
const shifted = ([x, y], [dx, dy], times) => [x + dx * times, y + dy * times];

/** @type {(view: Zoomed, edge: Edge) => {line: string, head: string}} */
function outline({ points, zoom, radius }, edge) {
  const [from, to] = [points[edge.from], points[edge.to]];
  const [first, second] = [from, to].map((end) => shifted(end, edge.bend, zoom.scale));
  const isBent = edge.bend.some(Boolean);
  const line = isBent ? `M${from}C${first} ${second} ${to}` : `M${from}L${to}`;
  // An arrowhead lies along the last tenth of its curve.
  const behind = isBent
    ? shifted(shifted(edge.bend, from, 0.1 / zoom.scale), to, -0.1 / zoom.scale)
    : shifted(from, to, -1);
  const length = Math.hypot(...behind);
  if (!edge.isOneWay || length === 0) return { line, head: "" };
  const [back, size] = [shifted([0, 0], behind, 1 / length), radius + 2];
  const base = shifted(to, back, radius + 1 + size);
  const corners = [-0.4, 0.4].map((side) => shifted(base, [back[1], -back[0]], side * size));
  return { line, head: `M${shifted(to, back, radius + 1)}L${corners.join("L")}Z` };
}

/** @type {(view: Zoomed, edge: Edge, isCrowded: boolean) => string | undefined} */
function classOf({ graph, depth, chosen, inView }, edge, isCrowded) {
  const [from, to] = [graph.positions[edge.from], graph.positions[edge.to]];
  if (Math.max(from.depth, to.depth) > depth) return undefined;
  if (from.on_shortest && to.on_shortest && to.depth === from.depth + 1) return "shortest";
  if (edge.from === chosen) return "next";
  if (!inView[edge.from] && !inView[edge.to]) return undefined;
  return to.parent === edge.from ? "found" : isCrowded ? undefined : "other";
}

/** @param {Zoomed} view */
function drawMoves(view) {
  const isCrowded = view.inView.filter(Boolean).length > MOST_WITH_ALL_MOVES;
  /** @type {Record<string, ReturnType<typeof outline>[]>} */
  const classes = { other: [], found: [], next: [], shortest: [] };
  for (const edge of view.layout.edges) {
    const name = classOf(view, edge, isCrowded);
    if (name) classes[name].push(outline(view, edge));
  }
  const thin = view.radius < 4 ? " thin" : "";
  return Object.entries(classes).flatMap(([name, edges]) => [
    svg("path", { class: `edge ${name}${thin}`, d: edges.map(({ line }) => line).join("") }),
    svg("path", { class: `arrowhead ${name}`, d: edges.map(({ head }) => head).join("") }),
  ]);
}

/** @type {(view: Zoomed, index: number) => SVGElement[]} */
function drawPosition({ graph, layout, zoom, depth, chosen, points, radius }, index) {
  const [{ depth: own, on_shortest, goal }, [cx, cy]] = [graph.positions[index], points[index]];
  const marks = ["node", own === depth && "newest", on_shortest && "shortest", goal && "goal"];
  const hasRoom = zoom.scale >= layout.labelZooms[index];
  return [
    svg("circle", {
      class: marks.filter(Boolean).join(" "),
      cx,
      cy,
      r: Math.max(radius, goal ? 3 : 0),
    }),
    ...(index === chosen ? [svg("circle", { class: "chosen", cx, cy, r: radius + 4 })] : []),
    ...(hasRoom ? [svg("text", { x: cx, y: cy - radius - 9 }, layout.labels[index])] : []),
  ];
}

/** @param {View} view */
export function drawGraph(view) {
  const { graph, layout, zoom, depth } = view;
  const points = layout.points.map((point) => zoom.apply(point));
  const inView = points.map(
    (point, index) =>
      graph.positions[index].depth <= depth &&
      point.every((value, axis) => value >= 0 && value <= layout.size[axis]),
  );
  const radius = Math.max(1.2, Math.min(7, 0.25 * layout.spacing * zoom.scale));
  const zoomed = { ...view, points, inView, radius };
  const grid = layout.grid.map(([from, to]) => `M${zoom.apply(from)}L${zoom.apply(to)}`);
  return [
    svg("path", { class: "grid", d: grid.join("") }),
    ...drawMoves(zoomed),
    ...inView.flatMap((shows, index) => (shows ? drawPosition(zoomed, index) : [])),
  ];
}
