// The banner for what is nobody's typing mistake: no server, or a busy one.
import { Refusal, Unreachable } from "./api.js";
import { byId } from "./dom.js";
import { say } from "./language.js";

/** @type {(message: string, retry?: () => unknown) => void} */
export function showTrouble(message, retry) {
  byId("trouble").hidden = false;
  byId("trouble-text").textContent = message;
  byId("retry").hidden = !retry;
  byId("retry").onclick = retry ?? null;
  byId("trouble").scrollIntoView({ block: "nearest" });
}

/**
 * Runs something that calls the server, and offers to run it again if that fails.
 * @param {() => Promise<unknown>} action
 */
export async function attempt(action) {
  byId("trouble").hidden = true;
  try {
    await action();
  } catch (error) {
    if (error instanceof Unreachable) showTrouble(say("offline"), () => attempt(action));
    else if (error instanceof Refusal)
      showTrouble(error.status >= 500 ? say("busy") : error.message, () => attempt(action));
    else throw error;
  }
}
