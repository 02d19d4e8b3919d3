// Saves what the board shows as an SVG file that needs no style sheet.
import { byId, html, svg } from "./dom.js";

/** @import { Kind, Mode } from "./types" */

const COLOURS = ["fill", "stroke"];
const STYLES = [
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "opacity",
  "paint-order",
  "font-family",
  "font-size",
  "font-weight",
  "text-anchor",
  "dominant-baseline",
];
const LINE_HEIGHT = 20;
const [PLOT_WIDTH, PLOT_HEIGHT] = [260, 240];

/**
 * Few drawing programs read oklch(), so colours are painted and read back.
 * @param {string} colour
 */
function toRgb(colour) {
  const context = colour.startsWith("oklch") && html("canvas").getContext("2d");
  if (!context) return colour;
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  return `rgb(${context.getImageData(0, 0, 1, 1).data.slice(0, 3)})`;
}

/** @param {Element} shape */
function withOwnStyle(shape) {
  const [copy, style] = [/** @type {Element} */ (shape.cloneNode(true)), getComputedStyle(shape)];
  for (const name of COLOURS) copy.setAttribute(name, toRgb(style.getPropertyValue(name)));
  for (const name of STYLES) copy.setAttribute(name, style.getPropertyValue(name));
  return copy;
}

/** @type {(width: number, top: number) => SVGElement[]} */
function drawLabels(width, top) {
  const labels = [...byId("places").querySelectorAll(".place-label")];
  const style = {
    fill: getComputedStyle(document.body).color,
    "text-anchor": "middle",
    "font-family": "sans-serif",
    "font-size": 12,
  };
  return labels.flatMap((label, place) =>
    [...label.children]
      .flatMap((part) => part.textContent?.split("\n") ?? [])
      .map((line, row) =>
        svg(
          "text",
          {
            x: ((place + 0.5) * width) / labels.length,
            y: top + (row + 1) * LINE_HEIGHT,
            ...style,
          },
          line,
        ),
      ),
  );
}

/** @type {(kind: Kind, mode: Mode) => void} */
export function savePicture(kind, mode) {
  const source = byId(mode === "explore" ? "graph" : "scene");
  const { clientWidth: wide, clientHeight: high } = source;
  const hasPlot = !byId("plot-figure").hidden;
  const width = wide + (hasPlot ? PLOT_WIDTH : 0);
  const height = high + (mode === "explore" ? 0 : 3.5 * LINE_HEIGHT);
  const beside = { transform: `translate(${wide} ${(height - PLOT_HEIGHT) / 2})` };
  const picture = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}` },
    svg("title", {}, byId("goal").textContent ?? ""),
    svg("rect", { width, height, fill: getComputedStyle(byId("board")).backgroundColor }),
    ...[...source.children].map(withOwnStyle),
    ...(mode === "explore" ? [] : drawLabels(wide, high)),
    ...(hasPlot ? [svg("g", beside, ...[...byId("plot").children].map(withOwnStyle))] : []),
  );
  const text = encodeURIComponent(new XMLSerializer().serializeToString(picture));
  html("a", { href: `data:image/svg+xml,${text}`, download: `${kind.name}.svg` }).click();
}
