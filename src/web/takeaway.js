// The link to this puzzle, and its request as a curl command and as fetch code.
import { byId } from "./dom.js";
import { say } from "./language.js";
import { writeLink } from "./link.js";

/** @import { Link, Puzzle } from "./types" */

/** @param {string} text */
const shellQuote = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** @type {(link: Link, puzzle: Puzzle) => void} */
export function showTakeaway(link, { kind, body }) {
  const offset = link.at <= Number.MAX_SAFE_INTEGER ? Number(link.at) : String(link.at);
  const json = JSON.stringify(link.mode === "watch" && link.at > 0n ? { ...body, offset } : body);
  const url = new URL(kind, location.href).href;
  byId("link").textContent = new URL(writeLink(link), location.href).href;
  byId("curl").textContent = `curl -d ${shellQuote(json)} ${shellQuote(url)}`;
  byId("fetch").textContent = [
    `const response = await fetch(${JSON.stringify(url)}, {`,
    `  method: "POST",`,
    `  body: JSON.stringify(${json}),`,
    `});`,
    `const answer = await response.json();`,
  ].join("\n");
  byId("copied").textContent = "";
}

/**
 * There is no clipboard on a plain-HTTP address, which is what a classroom often has.
 * @param {HTMLElement} snippet
 */
async function copy(snippet) {
  try {
    await navigator.clipboard.writeText(snippet.textContent ?? "");
    byId("copied").textContent = say("copied");
  } catch {
    getSelection()?.selectAllChildren(snippet);
    byId("copied").textContent = say("selected");
  }
}

export function connectCopyButtons() {
  for (const copier of document.querySelectorAll("[data-copies]"))
    copier.addEventListener("click", () => copy(byId(copier.getAttribute("data-copies") ?? "")));
}
