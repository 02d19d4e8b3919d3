// Ties the page together. All that it shows follows from one Link, which is also the address.
import { appendAmounts, asksForAmounts, firstAmounts, markAmount, reaching } from "./amounts.js";
import { generate, Refusal, solve } from "./api.js";
import { Board, showHeading, showPanels } from "./board.js";
import { catalogue, kinds } from "./catalogue.js";
import { button, byId, inputById } from "./dom.js";
import { clearRefusal, readFields, showFields, showPresets, showRefusal } from "./form.js";
import { explain, say, toggleLanguage, translatePage } from "./language.js";
import { readLink, writeLink } from "./link.js";
import { PAGE_MOVES } from "./pages.js";
import { applyTheme, toggleTheme } from "./preferences.js";
import { connectCopyButtons, showTakeaway } from "./takeaway.js";
import { attempt, showTrouble } from "./trouble.js";
import { toBody, toValues, withPlainNumbers } from "./values.js";

/** @import { AmountList, Kind, Link, Mode, Puzzle, Values } from "./types" */

const ADDRESS_DELAY_MS = 350;

/** @type {Link} */
let link = linkTo("jugs2");
/** @type {Board | undefined} */
let board;
/** @type {AmountList | undefined} */
let amounts;
let turn = 0;
let addressTimer = 0;

/** @type {(kind: Kind, values?: Values, mode?: Mode) => Link} */
function linkTo(kind, values = catalogue[kind].presets[0].values, mode = "watch") {
  return { kind, values, mode, at: 0n, amount: null };
}

const typedPuzzle = () => ({ kind: link.kind, body: toBody(link.kind, link.values) });
const hasGoal = () => !amounts || link.amount !== null;

/** Browsers limit how often the address may change, and a scrubber would pass that. */
function publish() {
  showTakeaway(link, board && hasGoal() ? board.puzzle : typedPuzzle());
  clearTimeout(addressTimer);
  addressTimer = setTimeout(
    () => history.replaceState(null, "", writeLink(link)),
    ADDRESS_DELAY_MS,
  );
}

async function showBoard() {
  publish();
  markAmount(link.amount);
  if (hasGoal()) {
    return board?.show(link.mode, link.at, (at) => {
      link.at = at;
      publish();
    });
  }
  showHeading(say("goal.amounts"), [say("amountCount", { count: BigInt(amounts?.count ?? 0) })]);
  showPanels(null);
  board?.showStart();
}

/** @param {number} amount */
function pickAmount(amount) {
  link = { ...link, amount, at: 0n };
  attempt(load);
}

/** @param {Puzzle} typed */
async function fetchAndShow(typed) {
  const mine = turn;
  const listed = amounts ?? (asksForAmounts(typed) ? await firstAmounts(typed) : undefined);
  const asked = listed ? reaching(typed, link.amount) : typed;
  const solution = await solve(asked, 0n, PAGE_MOVES);
  if (mine !== turn) return;
  if (listed !== amounts) byId("amount-list").replaceChildren();
  if (listed && listed !== amounts) appendAmounts(typed, listed, pickAmount);
  amounts = listed;
  byId("amounts").hidden = !amounts;
  byId("board").classList.remove("stale");
  board = new Board({ kind: asked.kind, body: withPlainNumbers(asked.body) }, solution);
  await showBoard();
}

async function load() {
  const mine = ++turn;
  board?.close();
  board = undefined;
  clearRefusal();
  publish();
  byId("board").ariaBusy = "true";
  try {
    await fetchAndShow(typedPuzzle());
  } catch (error) {
    if (mine !== turn) return;
    byId("board").classList.add("stale");
    showPanels(null);
    const refusal = error instanceof Refusal && error.status < 500 ? error : null;
    showHeading(
      say(refusal ? "goal.none" : link.kind),
      refusal ? explain(refusal.code, refusal.message) : [],
    );
    if (!refusal) throw error;
    showRefusal(refusal);
  } finally {
    if (mine === turn) byId("board").ariaBusy = "false";
  }
}

function showSetup() {
  kinds.forEach((kind, index) => {
    const tab = byId("kinds").children[index];
    tab.setAttribute("aria-current", String(kind === link.kind));
  });
  document.title = `${say(link.kind)} · puzzled`;
  showPresets(link.kind, (values) => open(linkTo(link.kind, values, link.mode)));
}

/** @param {Link} next */
function open(next, keepsFields = false) {
  const changesKind = next.kind !== link.kind;
  link = next;
  amounts = undefined;
  if (changesKind) showSetup();
  if (!keepsFields) showFields(link.kind, link.values);
  return attempt(load);
}

async function openAddress() {
  clearTimeout(addressTimer);
  const given = readLink(location.hash);
  const damaged = !given && location.hash.length > 1;
  await open(given ?? linkTo("jugs2"));
  if (damaged) showTrouble(say("badLink"));
}

async function openGenerated() {
  const { kind } = link;
  const body = await generate(kind, catalogue[kind].orders[Number(inputById("difficulty").value)]);
  if (kind === link.kind) await open(linkTo(kind, toValues(kind, body), link.mode));
}

function switchLanguage() {
  toggleLanguage();
  showSetup();
  showFields(link.kind, readFields(link.kind));
  attempt(board ? showBoard : load);
}

/** @param {Mode} mode */
function switchMode(mode) {
  link.mode = mode;
  attempt(showBoard);
}

/** @param {SubmitEvent} event */
async function submit(event) {
  event.preventDefault();
  await open(linkTo(link.kind, readFields(link.kind), link.mode), true);
  if (board) byId("goal").scrollIntoView({ block: "nearest" });
}

byId("kinds").append(
  ...kinds.map((kind) =>
    button(() => open(linkTo(kind, undefined, link.mode)), { "data-text": kind }),
  ),
);
byId("form").onsubmit = submit;
byId("generate").onclick = () => attempt(openGenerated);
byId("mode-watch").onclick = () => switchMode("watch");
byId("mode-play").onclick = () => switchMode("play");
byId("language").onclick = switchLanguage;
byId("theme").onclick = toggleTheme;
addEventListener("hashchange", openAddress);
connectCopyButtons();
applyTheme();
translatePage();
showSetup();
openAddress();
