// A printed page of new puzzles, and a page of their answers.
import { generate, solve } from "./api.js";
import { byId, html, svg } from "./dom.js";
import { centreOf } from "./geometry.js";
import { say } from "./language.js";
import { briefMove, placeTitle } from "./moves.js";
import { PAGE_MOVES } from "./pages.js";
import { ask } from "./waiting.js";

/** @import { Kind, Puzzle, Solution } from "./types" */
/** @typedef {{puzzle: Puzzle, solution: Solution}} Task */

const TASKS = 6;
const [WIDTH, HEIGHT, LABEL_HEIGHT] = [300, 130, 18];
const MOST_TITLED_PLACES = 4;

/** @param {Task} task */
function buildTask({ puzzle, solution: { state } }) {
  const { kind, body } = puzzle;
  const frame = { body, state, width: WIDTH, height: HEIGHT };
  const labels = state.map((_, place) =>
    svg(
      "text",
      { class: "place-name", x: centreOf(frame, place), y: HEIGHT + LABEL_HEIGHT / 2 },
      state.length > MOST_TITLED_PLACES ? String(kind.placeName(place)) : placeTitle(kind, place),
    ),
  );
  return html(
    "li",
    {},
    html("h3", {}, kind.describeGoal(body, state)),
    svg(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT + LABEL_HEIGHT}` },
      ...kind.draw(frame),
      ...labels,
    ),
    html("p", {}, kind.describeSizes?.(body) ?? ""),
    html("p", {}, `${say("field.start")}: ${kind.describeState(state)}`),
    html("p", {}, kind.describeTarget?.(body, state) ?? ""),
  );
}

/** @param {Task} task */
const buildAnswer = ({ solution: { moves, proven_optimal } }) =>
  html(
    "li",
    {},
    html("h3", {}, say(proven_optimal ? "shortest" : "unproven", { count: moves.length })),
    html("p", {}, moves.map(briefMove).join(", ")),
  );

/** @type {(kind: Kind, order: object, signal: AbortSignal) => Promise<void>} */
export async function printWorksheet(kind, order, signal) {
  const wish = {
    ...order,
    count: TASKS,
    max_moves: "max_moves" in order ? order.max_moves : PAGE_MOVES,
  };
  const tasks = [];
  for (const { puzzle: body } of (await ask(generate(kind, wish), signal)).puzzles) {
    const puzzle = { kind, body };
    tasks.push({ puzzle, solution: await ask(solve(puzzle, 0n, PAGE_MOVES), signal) });
  }
  byId("worksheet").replaceChildren(
    html("h2", {}, say(kind.name)),
    html(
      "p",
      {},
      `${kind.describeRules(tasks[0].puzzle.body, tasks[0].solution.state)} ${say("sheetTask")}`,
    ),
    html("ol", { class: "tasks" }, ...tasks.map(buildTask)),
    html("h2", { class: "answers" }, say("answers")),
    html("ol", {}, ...tasks.map(buildAnswer)),
  );
  addEventListener("afterprint", () => byId("worksheet").replaceChildren(), { once: true });
  print();
}
