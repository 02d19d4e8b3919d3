// Playing by hand. The page knows no rules: the verify route judges every move.
import { verify } from "./api.js";
import { byId, enable, html } from "./dom.js";
import { explain, say } from "./language.js";
import { describeMove, endsOf, moveBetween, OUTSIDE, placeName, placeTitle } from "./moves.js";
import { checkPasted, clearPasted, describeVerdict } from "./paste.js";
import { showPlot } from "./plot.js";
import { animate, hasTap, narrate, setStage, showPicked, showState } from "./stage.js";
import { attempt } from "./trouble.js";

/** @import { Move, Puzzle, State, Verdict } from "./types" */

const MOVE_MS = 550;
const HISTORY_SHOWN = 24;

export class Play {
  /** @type {Move[]} */
  #moves = [];
  /** @type {Verdict[]} before any move, then after each */
  #verdicts = [];
  /** @type {number | null} */
  #picked = null;
  #queue = Promise.resolve();
  #open = false;

  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    clearPasted();
  }

  /** @param {State} start */
  open(start) {
    this.#open = true;
    setStage(this.puzzle, start, {
      pick: (place) => this.#pick(place),
      move: (from, to) => this.#move(from, to),
    });
    byId("play-help").textContent =
      `${say("playHelp")} ${hasTap(this.puzzle) ? say("tapHelp") : ""}`;
    byId("undo").onclick = () => this.#rewind(1);
    byId("restart").onclick = () => this.#rewind(Infinity);
    byId("hint").onclick = () => this.#inTurn(() => this.#hint());
    byId("check").onclick = () => this.#inTurn(() => checkPasted(this.puzzle));
    byId("board").onkeydown = (event) => this.#press(event);
    return this.#rewind(0);
  }

  close() {
    this.#open = false;
    byId("board").onkeydown = null;
  }

  /**
   * Quick clicks wait for the answers to earlier ones.
   * @param {() => unknown} action
   */
  #inTurn(action) {
    const act = async () => {
      this.#verdicts[0] ??= await verify(this.puzzle, []);
      if (this.#open) await action();
    };
    return (this.#queue = this.#queue.then(() => attempt(act)));
  }

  get #verdict() {
    return this.#verdicts[this.#moves.length];
  }

  /** @param {KeyboardEvent} event */
  #press({ code, target, ctrlKey, metaKey, altKey }) {
    if (target instanceof HTMLTextAreaElement || ctrlKey || metaKey || altKey) return;
    // Codes, not letters, so that the keys work with Korean input switched on.
    const place = "1234567890".indexOf(code.replace(/^(Digit|Numpad)/, ""));
    const jug = hasTap(this.puzzle) ? this.#picked : null;
    if (place >= 0 && place < byId("places").children.length) this.#pick(place);
    else if (code === "KeyF" && jug !== null) this.#move(OUTSIDE, jug);
    else if (code === "KeyE" && jug !== null) this.#move(jug, OUTSIDE);
    else if (code === "KeyU") byId("undo").click();
    else if (code === "KeyH") byId("hint").click();
    else if (code === "Escape") this.#hold(null);
  }

  /** @param {number | null} place */
  #hold(place) {
    this.#picked = place;
    showPicked(place);
  }

  /** @param {number} place */
  #pick(place) {
    if (this.#picked !== null && this.#picked !== place) return this.#move(this.#picked, place);
    this.#hold(this.#picked === null ? place : null);
    narrate(
      this.#picked === null ? "" : say("picked", { place: placeTitle(this.puzzle.kind, place) }),
    );
  }

  /** @type {(from: number, to: number) => void} */
  #move(from, to) {
    this.#hold(null);
    this.#inTurn(async () => {
      const [move, before] = [moveBetween(this.puzzle.kind, from, to), this.#verdict.state];
      const verdict = await verify(this.puzzle, [...this.#moves, move]);
      if (!this.#open) return;
      if (verdict.error) return narrate(...explain(verdict.error.code, verdict.error.detail));
      this.#moves.push(move);
      this.#verdicts[this.#moves.length] = verdict;
      this.#showProgress();
      narrate(
        `${describeMove(this.puzzle.kind, move, verdict.state)} ${verdict.solved ? say("solved") : ""}`,
      );
      animate(this.puzzle, { before, move, after: verdict.state }, { milliseconds: MOVE_MS });
    });
  }

  /** @param {number} count */
  #rewind(count) {
    this.#hold(null);
    return this.#inTurn(() => {
      this.#moves.length = Math.max(0, this.#moves.length - count);
      const [last, { state }] = [this.#moves.at(-1), this.#verdict];
      showState(this.puzzle, state);
      narrate(last ? describeMove(this.puzzle.kind, last, state) : say("atStart"));
      this.#showProgress();
    });
  }

  #hint() {
    const { hint } = this.#verdict;
    showState(this.puzzle, this.#verdict.state);
    narrate(hint ? say("hinted", { move: describeMove(this.puzzle.kind, hint) }) : say("noHint"));
  }

  /** @type {(move: Move, index: number) => HTMLElement} */
  #chip(move, index) {
    const { from, to } = endsOf(move);
    const name = (/** @type {number} */ place) => placeName(this.puzzle.kind, place);
    const text = move.jug ? `${say(move.action ?? "")} ${move.jug}` : `${name(from)} → ${name(to)}`;
    const wasted = index === this.#verdict.first_wasted_index;
    return html(
      "li",
      { class: wasted ? "wasted" : "" },
      wasted ? `${text} · ${say("wasted")}` : text,
    );
  }

  #showProgress() {
    const count = this.#moves.length;
    byId("score").textContent = describeVerdict(this.#verdict);
    byId("score").classList.toggle("solved", this.#verdict.solved);
    byId("history").replaceChildren(
      ...this.#moves.map((move, index) => this.#chip(move, index)).slice(-HISTORY_SHOWN),
    );
    for (const id of ["undo", "restart"]) enable(id, count > 0);
    showPlot(
      this.puzzle,
      this.#verdicts.slice(0, count + 1).map((verdict) => verdict.state),
      count,
    );
  }
}
