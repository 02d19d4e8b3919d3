// The set-up form, and the server's refusals beside the field at fault.
import { catalogue } from "./catalogue.js";
import { button, byId, html, inputById } from "./dom.js";
import { explain, say } from "./language.js";

/** @import { Kind, Values } from "./types" */

/** @type {(kind: Kind, name: string, type: string, text: string) => HTMLElement} */
function buildField(kind, name, type, text) {
  const id = `field-${name}`;
  const input = html("input", {
    id,
    autocomplete: "off",
    spellcheck: false,
    "aria-describedby": `${id}-error ${id}-help`,
  });
  if (type === "switch") Object.assign(input, { type: "checkbox", checked: Boolean(text) });
  else input.value = text;
  const helpKey = `help.${kind}.${name}`;
  return html(
    "div",
    { class: "field" },
    html("label", { for: id }, say(`field.${name}`)),
    input,
    html("p", { id: `${id}-error`, class: "error", role: "alert" }),
    html("p", { id: `${id}-help`, class: "help" }, say(helpKey) === helpKey ? "" : say(helpKey)),
  );
}

/** @type {(kind: Kind, values: Values) => void} */
export function showFields(kind, values) {
  const fields = Object.entries(catalogue[kind].fields);
  byId("fields").replaceChildren(
    ...fields.map(([name, type]) => buildField(kind, name, type, values[name] ?? "")),
  );
}

/** @type {(kind: Kind, onPick: (values: Values) => void) => void} */
export function showPresets(kind, onPick) {
  byId("rules").textContent = say(`rules.${kind}`);
  byId("presets").replaceChildren(
    ...catalogue[kind].presets.map(({ label, words, values }) =>
      button(() => onPick(values), {}, say(`preset.${label}`, words)),
    ),
  );
}

/** @type {(kind: Kind) => Values} */
export function readFields(kind) {
  const entries = Object.keys(catalogue[kind].fields).map((name) => {
    const input = inputById(`field-${name}`);
    return [name, input.type === "checkbox" ? (input.checked ? "1" : "") : input.value.trim()];
  });
  return Object.fromEntries(entries);
}

export function clearRefusal() {
  for (const message of byId("form").querySelectorAll(".error")) message.replaceChildren();
  for (const input of byId("form").querySelectorAll("input")) input.removeAttribute("aria-invalid");
}

/** @param {import("./api.js").Refusal} refusal */
export function showRefusal({ field, code, message }) {
  const input = document.getElementById(`field-${field}`);
  input?.setAttribute("aria-invalid", "true");
  byId(input ? `${input.id}-error` : "form-error").replaceChildren(...explain(code, message));
}
