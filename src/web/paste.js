// Checks a pasted solution, and marks its first wasted and first bad move.
import { verify } from "./api.js";
import { byId, html, inputById } from "./dom.js";
import { explain, say } from "./language.js";

/** @import { Puzzle, Verdict } from "./types" */

const LINES_AROUND = 50;
const LINE_LENGTH = 300;
let turn = 0;

/** @param {Verdict} verdict */
export function describeVerdict({
  solved,
  optimal,
  move_count,
  optimal_move_count,
  moves_remaining,
}) {
  const parts = [
    solved ? say(optimal ? "solvedBest" : "solved") : "",
    say("score", { count: move_count }),
  ];
  if (optimal_move_count === null) return parts.join(" ").trim();
  parts.push(say("optimum", { count: BigInt(optimal_move_count) }));
  if (!solved && move_count > 0)
    parts.push(
      moves_remaining === null
        ? say("stuck")
        : say("remaining", { count: BigInt(moves_remaining) }),
    );
  return parts.join(" ").trim();
}

/**
 * The API gives the wasted move's index but not its line. With one move to a line that is a matter
 * of counting; otherwise ever shorter beginnings of the text are verified.
 * @type {(puzzle: Puzzle, lines: string[], verdict: Verdict) => Promise<number | undefined>}
 */
async function findWastedLine(
  puzzle,
  lines,
  { first_wasted_index: index, ignored_lines, move_count, error },
) {
  if (index === null) return undefined;
  const last = error?.line ?? lines.length;
  const played = lines.flatMap((line, at) =>
    line.trim() && at < last && !ignored_lines.includes(at + 1) ? [at + 1] : [],
  );
  if (played.length === move_count && ignored_lines.length < 100) return played[index];
  let [low, high] = [0, played.length - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    const beginning = await verify(puzzle, lines.slice(0, played[middle]).join("\n"));
    if (beginning.move_count > index) high = middle;
    else low = middle + 1;
  }
  return played[low];
}

/** @type {(lines: string[], verdict: Verdict, wasted?: number) => void} */
function showLines(lines, { error, ignored_lines }, wasted) {
  const centres = [wasted ?? error?.line ?? 1, error?.line ?? -Infinity];
  const items = lines.flatMap((line, at) => {
    const number = at + 1;
    if (!centres.some((centre) => Math.abs(centre - number) <= LINES_AROUND)) return [];
    const item = html(
      "li",
      { value: number },
      line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH)}…` : line,
    );
    if (number === wasted) item.append(html("mark", { class: "wasted" }, say("wasted")));
    if (number === error?.line) item.append(html("mark", { class: "illegal" }, say("illegal")));
    else item.classList.toggle("ignored", ignored_lines.includes(number));
    return [item];
  });
  const list = byId("marked");
  list.hidden = false;
  list.replaceChildren(...items);
  list.scrollTop = (list.querySelector("mark")?.offsetTop ?? 0) - list.clientHeight / 2;
}

export function clearPasted() {
  turn++;
  byId("marked").hidden = true;
  byId("checked").replaceChildren();
}

/** @param {Puzzle} puzzle */
export async function checkPasted(puzzle) {
  clearPasted();
  const [mine, text] = [turn, inputById("pasted").value];
  const lines = text.trimEnd().split("\n");
  const verdict = await verify(puzzle, text);
  const wasted = await findWastedLine(puzzle, lines, verdict);
  if (mine !== turn) return;
  const problem = verdict.error
    ? explain(verdict.error.code, verdict.error.detail)
    : [verdict.solved ? "" : say("notSolved")];
  byId("checked").replaceChildren(...problem, " ", describeVerdict(verdict));
  showLines(lines, verdict, wasted);
}
