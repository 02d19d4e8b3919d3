// The controls and the display of a Game.
import { byId, enable, html, listenToKeys } from "./dom.js";
import { explain, say } from "./language.js";
import { briefMove, OUTSIDE, placeTitle } from "./moves.js";
import { showPlot } from "./plot.js";
import { describeScore } from "./score.js";
import {
  animate,
  hasTap,
  narrate,
  narrateInView,
  setStage,
  showPicked,
  showState,
} from "./stage.js";
import { attend } from "./waiting.js";

/** @import { Change, Game } from "./game.js" */

const MOVE_MS = 550;

export class Play {
  /** @type {number | null} */
  #picked = null;

  /**
   * @param {Game} game it outlasts a change of mode or language
   * @param {AbortSignal} signal
   */
  constructor(game, signal) {
    this.game = game;
    this.puzzle = game.puzzle;
    this.signal = signal;
    game.onChange = (change) => signal.aborted || this.#showChange(change);
    setStage(this.puzzle, game.last.state, {
      pick: (place) => this.#pick(place),
      move: (from, to) => this.#move(from, to),
    });
    byId("play-help").textContent =
      `${say("playHelp")} ${hasTap(this.puzzle) ? say("tapHelp") : ""}`;
    byId("undo").onclick = () => this.#takeBack(1);
    byId("restart").onclick = () => this.#takeBack(Infinity);
    byId("hint").onclick = () => attend(this.#hint());
    listenToKeys(signal, (code) => this.#press(code));
    this.#narrateLast();
    this.#showProgress();
  }

  /** @param {string} code */
  #press(code) {
    const place = "1234567890".indexOf(code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] ?? "none");
    const jug = hasTap(this.puzzle) ? this.#picked : null;
    if (place >= 0 && place < this.game.last.state.length) this.#pick(place);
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
    this.#narrateLast();
    this.game.make(this.puzzle.kind.moveBetween(from, to));
  }

  /** @param {number} count */
  #takeBack(count) {
    this.#hold(null);
    this.game.takeBack(count);
    showState(this.puzzle, this.game.last.state);
    this.#narrateLast();
  }

  async #hint() {
    if (this.game.pending.length > 0) return narrateInView(say("hintLater"));
    if (this.game.last.solved) return narrateInView(say("hintSolved"));
    const advice = await this.game.awaitAdvice(this.signal);
    if (advice?.hint)
      return narrateInView(say("hinted", { move: this.puzzle.kind.describeMove(advice.hint) }));
    narrateInView(say(advice?.goal_reachable === false ? "stuck" : "noHint"));
  }

  #narrateLast() {
    const { move, state, solved } = this.game.last;
    narrate(
      move ? this.puzzle.kind.describeMove(move, state) : say("atStart"),
      solved ? ` ${say("solved")}` : "",
    );
  }

  /** @param {Change} change */
  #showChange({ played, refusal, dropped }) {
    const [before, { move, state }] = [this.game.steps.at(-2), this.game.last];
    this.#showProgress();
    if (refusal)
      narrateInView(explain(refusal), dropped ? ` ${say("dropped", { count: dropped })}` : "");
    if (!played || !before || !move) return;
    this.#narrateLast();
    animate(this.puzzle, { before: before.state, move, after: state }, { milliseconds: MOVE_MS });
  }

  #showProgress() {
    const { moves, pending, steps, last, optimum, advice, firstWasted } = this.game;
    byId("score").textContent = describeScore(moves.length, last.solved, optimum, advice);
    byId("score").classList.toggle("solved", last.solved);
    const chips = [...moves, ...pending].map((move, index) => {
      const mark = index >= moves.length ? "pending" : index === firstWasted ? "wasted" : "";
      return html(
        "li",
        { class: mark },
        briefMove(move),
        mark && html("span", { class: "aside" }, ` · ${say(mark)}`),
      );
    });
    byId("history").replaceChildren(...chips);
    byId("history").scrollTop = byId("history").scrollHeight;
    for (const id of ["undo", "restart"]) enable(id, chips.length > 0);
    showPlot(
      this.puzzle,
      steps.map(({ state }) => state),
      moves.length,
    );
  }
}
