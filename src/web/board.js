// One solved puzzle on the board, being watched or played.
import { byId } from "./dom.js";
import { explain, say } from "./language.js";
import { describeGoal } from "./moves.js";
import { Pages } from "./pages.js";
import { Play } from "./play.js";
import { showPlot } from "./plot.js";
import { narrate, setStage } from "./stage.js";
import { Watch } from "./watch.js";

/** @import { Mode, Puzzle, Solution } from "./types" */

/** @type {(goal: string, summary: (Node | string)[], impossible?: boolean) => void} */
export function showHeading(goal, summary, impossible = false) {
  byId("goal").textContent = goal;
  byId("summary").replaceChildren(...summary);
  byId("summary").classList.toggle("impossible", impossible);
}

/** @type {(mode: Mode | null) => void} */
export function showPanels(mode) {
  byId("modes").hidden = mode === null;
  for (const name of ["watch", "play"]) {
    byId(name).hidden = name !== mode;
    byId(`mode-${name}`).setAttribute("aria-pressed", String(name === mode));
  }
}

export class Board {
  /** @type {Watch | Play | undefined} */
  #activity;

  /**
   * @param {Puzzle} puzzle
   * @param {Solution} solution its first page
   */
  constructor(puzzle, solution) {
    this.puzzle = puzzle;
    this.solution = solution;
    this.pages = new Pages(puzzle, solution);
    this.play = new Play(puzzle);
  }

  showStart() {
    this.close();
    showPlot(this.puzzle, [this.solution.state], 0);
    setStage(this.puzzle, this.solution.state);
    narrate();
  }

  /** @type {(mode: Mode, at: bigint, onRest: (at: bigint) => void) => Promise<void>} */
  async show(mode, at, onRest) {
    const { reason, proven_optimal, state } = this.solution;
    const count = say(proven_optimal ? "shortest" : "unproven", { count: this.pages.length });
    const summary = reason
      ? [`${say("impossible")} `, ...explain(reason.code, reason.detail)]
      : [count];
    showHeading(describeGoal(this.puzzle, state), summary, reason !== null);
    showPanels(mode);
    this.showStart();
    if (mode === "play") {
      this.#activity = this.play;
      return this.play.open(state);
    }
    byId("watch").hidden = this.pages.length === 0n;
    const watch = (this.#activity = new Watch(this.pages, onRest));
    return watch.jump(at);
  }

  close() {
    this.#activity?.close();
  }
}
