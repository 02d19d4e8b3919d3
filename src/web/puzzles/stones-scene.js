// Three heaps of stones, and those in the air.
import { svg } from "../dom.js";
import { between, centreOf, phase } from "../geometry.js";
import { say } from "../language.js";

/** @import { Amounts, Frame } from "../types" */

const MOST_DOTS = 240;

/**
 * Sizes the stones so that all of them would fit in one heap.
 * @type {(frame: Frame, dots: number) => {size: number, spot: (place: number, index: number) => number[]}}
 */
function layOut(frame, dots) {
  const [room, floor] = [(frame.width / 3) * 0.8, frame.height - 10];
  const rows = (/** @type {number} */ size) => Math.ceil(dots / Math.floor(room / size));
  let size = Math.min(room / 3, frame.height / 7);
  while (size > 2 && rows(size) * size > floor) size *= 0.95;
  const columns = Math.min(
    Math.floor(room / size),
    Math.max(Math.ceil(Math.sqrt(dots / 2)), Math.ceil(dots / Math.floor(floor / size))),
  );
  return {
    size,
    spot: (place, index) => [
      centreOf(frame, place) + ((index % columns) - (columns - 1) / 2) * size,
      floor - (Math.floor(index / columns) + 0.5) * size,
    ],
  };
}

/** @param {Frame} frame */
export function drawStones(frame) {
  const { motion, width, height } = frame;
  const groups = /** @type {Amounts} */ (frame.state);
  const total = groups[0] + groups[1] + groups[2];
  const scale = Math.ceil(total / MOST_DOTS);
  const { size, spot } = layOut(frame, Math.ceil(total / scale) + 2);
  const dots = groups.map((count) => Math.ceil(count / scale));
  const flying = motion ? Math.min(dots[motion.to], dots[motion.from]) : 0;
  const stone = (/** @type {number[]} */ [cx, cy], kind = "stone") =>
    svg("circle", { class: kind, cx, cy, r: size * 0.45 });

  const parts = dots.flatMap((count, place) => [
    svg("rect", {
      class: "wood",
      x: centreOf(frame, place) - width * 0.14,
      y: height - 9,
      width: width * 0.28,
      height: 6,
      rx: 3,
    }),
    ...Array.from({ length: count - (place === motion?.from ? flying : 0) }, (_, index) =>
      stone(spot(place, index), index % 5 === 2 ? "stone sandy" : "stone"),
    ),
  ]);
  for (let index = 0; motion && index < flying; index++) {
    const delay = (0.4 * index) / flying;
    const share = phase(motion.progress, delay, delay + 0.6);
    const [from, to] = [
      spot(motion.from, dots[motion.from] - 1 - index),
      spot(motion.to, dots[motion.to] + index),
    ];
    const lift = Math.sin(Math.PI * share) * height * 0.25;
    parts.push(
      stone(
        [between(from[0], to[0], share), between(from[1], to[1], share) - lift],
        "stone flying",
      ),
    );
  }
  if (scale > 1)
    parts.push(svg("text", { x: width / 2, y: 10 }, say("stoneScale", { count: scale })));
  return parts;
}
