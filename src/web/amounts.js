// The amounts that /jugs lists when there is no target, as buttons.
import { listAmounts } from "./api.js";
import { button, byId } from "./dom.js";
import { attempt } from "./trouble.js";

/** @import { AmountList, Puzzle } from "./types" */

const PAGE_AMOUNTS = 120;

/** @param {Puzzle} puzzle */
export const asksForAmounts = ({ kind, body }) => kind === "jugs" && (body.target ?? null) === null;

/** @param {Puzzle} puzzle */
export const firstAmounts = (puzzle) => listAmounts(puzzle, 0, PAGE_AMOUNTS);

/**
 * The puzzle of getting `amount` into the last jug while the first is empty. With null, any
 * position will do, which shows the start.
 * @type {(puzzle: Puzzle, amount: number | null) => Puzzle}
 */
export function reaching({ kind, body }, amount) {
  const target = (body.capacities ?? []).map(() => /** @type {number | null} */ (null));
  if (amount !== null) [target[0], target[target.length - 1]] = [0, amount];
  return { kind, body: { ...body, target } };
}

/** @param {number | null} amount */
export function markAmount(amount) {
  for (const chip of byId("amount-list").children)
    chip.setAttribute("aria-pressed", String(chip.getAttribute("value") === String(amount)));
}

/** @type {(puzzle: Puzzle, page: AmountList, onPick: (amount: number) => void) => void} */
export function appendAmounts(puzzle, page, onPick) {
  const [list, more] = [byId("amount-list"), byId("more-amounts")];
  list.append(
    ...page.amounts.map((amount) =>
      button(
        () => onPick(amount),
        { value: amount, "aria-pressed": false },
        amount.toLocaleString("en"),
      ),
    ),
  );
  more.hidden = page.next_offset === null;
  const last = list.lastChild;
  more.onclick = () =>
    attempt(async () => {
      const next = await listAmounts(puzzle, Number(page.next_offset), PAGE_AMOUNTS);
      if (list.lastChild === last) appendAmounts(puzzle, next, onPick);
    });
}
