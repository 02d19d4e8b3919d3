// Watching a solution: run, pause, step and jump. Every count of moves is a BigInt.
import { byId, enable, inputById } from "./dom.js";
import { say } from "./language.js";
import { describeMove } from "./moves.js";
import { showPlot } from "./plot.js";
import { animate, narrate, showState } from "./stage.js";
import { attempt } from "./trouble.js";

/** @import { Pages } from "./pages.js" */

const MOVE_MS = 1100;
const MOST_NOTCHES = 10_000n;

export class Watch {
  /** The move that was last asked for. What is shown catches up when its page has come. */
  #at = 0n;
  #turn = 0;
  /** @type {symbol | null} */
  #run = null;

  /**
   * @param {Pages} pages
   * @param {(at: bigint) => void} onRest hears where the solution stands when it is not running
   */
  constructor(pages, onRest) {
    this.pages = pages;
    this.onRest = onRest;
    this.notches = pages.length < MOST_NOTCHES ? pages.length : MOST_NOTCHES;
    this.#connect();
    this.#showRunning();
  }

  #connect() {
    const [scrubber, position] = [inputById("scrubber"), inputById("position")];
    scrubber.max = String(this.notches);
    scrubber.oninput = () => this.jump((BigInt(scrubber.value) * this.pages.length) / this.notches);
    position.size = Math.max(2, String(this.pages.length).length + 1);
    position.onchange = () => {
      const typed = position.value.normalize("NFKC").replace(/[\s,]/g, "");
      this.jump(/^\d+$/.test(typed) ? BigInt(typed) : this.#at);
    };
    byId("first").onclick = () => this.jump(0n);
    byId("last").onclick = () => this.jump(this.pages.length);
    byId("back").onclick = () => this.#stepByHand(-1n);
    byId("forward").onclick = () => this.#stepByHand(1n);
    byId("run").onclick = () => (this.#run ? this.#pause() : attempt(() => this.#runToEnd()));
  }

  close() {
    this.#run = null;
    this.#turn++;
  }

  #showRunning() {
    byId("run").textContent = say(this.#run ? "pause" : "run");
  }

  #pause() {
    this.#run = null;
    this.#showRunning();
    this.onRest(this.#at);
  }

  /** @param {bigint} at */
  jump(at) {
    this.#at = at < this.pages.length ? at : this.pages.length;
    this.#pause();
    return attempt(() => this.#show());
  }

  /** @param {bigint} direction */
  #stepByHand(direction) {
    const at = this.#at + direction;
    if (at < 0n || at > this.pages.length) return;
    this.#at = at;
    this.#pause();
    attempt(() => this.#show(direction));
  }

  async #runToEnd() {
    const run = (this.#run = Symbol());
    if (this.#at === this.pages.length) this.#at = 0n;
    this.#showRunning();
    try {
      while (this.#run === run && this.#at < this.pages.length) {
        this.#at++;
        await this.#show(1n);
      }
    } finally {
      if (this.#run === run) this.#pause();
    }
  }

  /** @param {bigint} direction of the step that led here, or 0 for a jump */
  async #show(direction = 0n) {
    const [turn, at, { puzzle, length }] = [++this.#turn, this.#at, this.pages];
    const { page, index } = await this.pages.around(at);
    const crossed = direction < 0n ? await this.pages.around(at + 1n) : { page, index };
    if (turn !== this.#turn) return;

    const move =
      index > 0 ? describeMove(puzzle.kind, page.moves[index - 1], page.states[index]) : "";
    narrate(at === 0n ? say("atStart") : `${say("step", { index: at, count: length })} ${move}`);
    const part = say("plotPart", {
      first: page.offset + 1n,
      last: page.offset + BigInt(page.moves.length),
    });
    showPlot(puzzle, page.states, index, length > page.moves.length ? part : undefined);
    this.#showControls();
    if (direction === 0n) return showState(puzzle, page.states[index]);

    const [before, after] = crossed.page.states.slice(crossed.index - 1);
    const pace = {
      milliseconds: MOVE_MS / Number(inputById("speed").value),
      backwards: direction < 0n,
    };
    await animate(puzzle, { before, move: crossed.page.moves[crossed.index - 1], after }, pace);
  }

  #showControls() {
    const [at, { length }, scrubber] = [this.#at, this.pages, inputById("scrubber")];
    // Rounding up gives back the notch that a jump came from.
    scrubber.value = length > 0n ? String((at * this.notches + length - 1n) / length) : "0";
    scrubber.setAttribute("aria-valuetext", say("step", { index: at, count: length }));
    inputById("position").value = String(at);
    for (const id of ["first", "back"]) enable(id, at > 0n);
    for (const id of ["forward", "last"]) enable(id, at < length);
  }
}
