// The set-up form, and what is wrong with it beside the field at fault.
import { button, byId, html, inputById } from "./dom.js";
import { canSay, explain, keepWorded, say, showText, withExamples } from "./language.js";
import { Ambiguous, tidy } from "./typing.js";
import { toBody, toValues } from "./values.js";

/** @import { Kind, Problem, Values } from "./types" */

/** @type {Set<string>} the fields that were typed in since the form last held a good puzzle */
const typed = new Set();
/** @type {Map<string, string>} what became of each field that another one outdates: cleared, kept or replaced */
const fates = new Map();
/** @type {Values | undefined} */
let submitted;

/** @param {string} name */
function readField(name) {
  const input = inputById(`field-${name}`);
  return input.type === "checkbox" ? (input.checked ? "1" : "") : input.value.trim();
}

/** @type {(name: string, text: string) => void} */
function writeField(name, text) {
  const input = inputById(`field-${name}`);
  if (input.type === "checkbox") input.checked = Boolean(text);
  else input.value = text;
}

function describeFates() {
  const sentences = [...new Set(fates.values())].map((fate) => {
    const names = [...fates.keys()].filter((name) => fates.get(name) === fate);
    return say(fate, { fields: names.map((name) => say(`field.${name}`)).join(", ") });
  });
  return sentences.join(" ");
}

/** @type {(kind: Kind, name: string) => void} */
function clearOutdated(kind, name) {
  if (typed.size === 0) fates.clear();
  typed.add(name);
  fates.delete(name);
  for (const other of kind.outdates[name]?.filter(readField) ?? []) {
    fates.set(other, typed.has(other) ? "kept" : "cleared");
    if (!typed.has(other)) writeField(other, "");
  }
  showText("fates", describeFates);
}

/** @type {(key: string) => [Record<string, string>, ...(Node | string)[]]} */
const translated = (key) =>
  canSay(key) ? [{ "data-text": key }, ...withExamples(say(key))] : [{}];

/** @type {(kind: Kind, name: string, type: string) => HTMLElement} */
function buildField(kind, name, type) {
  const id = `field-${name}`;
  const input = html("input", {
    id,
    type: type === "switch" ? "checkbox" : "text",
    autocomplete: "off",
    spellcheck: false,
    "aria-describedby": `${id}-error ${id}-help`,
  });
  input.oninput = () => clearOutdated(kind, name);
  const [label, help] = [
    html("label", ...translated(`field.${name}`)),
    html("p", ...translated(`help.${kind.name}.${name}`)),
  ];
  label.htmlFor = id;
  Object.assign(help, { id: `${id}-help`, className: "help" });
  return html(
    "div",
    { class: "field" },
    label,
    input,
    html("p", { id: `${id}-error`, class: "error", role: "alert" }),
    help,
  );
}

/**
 * The form gets the plain spelling of each value, which means the same when it is submitted again.
 * @type {(kind: Kind, values: Values) => void}
 */
export function showFields(kind, values) {
  const [fields, plain] = [Object.entries(kind.fields), toValues(kind, toBody(kind, values))];
  if (byId("fields").dataset.kind !== kind.name)
    byId("fields").replaceChildren(...fields.map(([name, type]) => buildField(kind, name, type)));
  byId("fields").dataset.kind = kind.name;
  for (const [name] of fields) writeField(name, plain[name] ?? "");
  if (values !== submitted) for (const names of [typed, fates]) names.clear();
  showText("fates", describeFates);
  showRefusal();
}

/**
 * Tells the form that `values` were a good puzzle. What was typed for it now belongs to that puzzle.
 * @type {(kind: Kind, values: Values) => void}
 */
export function acceptFields(kind, values) {
  const plain = toValues(kind, toBody(kind, values));
  for (const name of typed) if (readField(name) === (plain[name] ?? "")) typed.delete(name);
}

/** @type {(kind: Kind, onPick: (values: Values) => void) => void} */
export function showPresets(kind, onPick) {
  if (byId("presets").dataset.kind === kind.name) return;
  byId("presets").dataset.kind = kind.name;
  showText("rules", () => say(`rules.${kind.name}`));
  keepWorded("presets", () =>
    byId("presets").replaceChildren(
      ...kind.presets.map(({ label, words, values }) =>
        button(() => onPick(values), {}, say(`preset.${label}`, words)),
      ),
    ),
  );
}

/** @type {(kind: Kind) => Values | undefined} */
export function readFields(kind) {
  const names = Object.keys(kind.fields);
  try {
    const { values, replaced } = tidy(
      kind,
      Object.fromEntries(names.map((name) => [name, readField(name)])),
    );
    for (const name of replaced) fates.set(name, "replaced");
    return (submitted = values);
  } catch (error) {
    if (!(error instanceof Ambiguous)) throw error;
    showRefusal(error, true);
  }
}

/**
 * @param {Pick<Problem, "code" | "values"> & {field?: string}} [refusal] none clears the last
 * @param {boolean} [takesFocus]
 */
export function showRefusal(refusal, takesFocus = false) {
  keepWorded("refusal", () => {
    for (const message of byId("form").querySelectorAll(".error")) message.replaceChildren();
    for (const input of byId("form").querySelectorAll("input"))
      input.removeAttribute("aria-invalid");
    if (!refusal) return;
    const input = document.getElementById(`field-${refusal.field}`);
    input?.setAttribute("aria-invalid", "true");
    byId(input ? `${input.id}-error` : "form-error").textContent = explain(refusal);
  });
  if (!takesFocus) return;
  document.getElementById(`field-${refusal?.field}`)?.focus({ preventScroll: true });
  byId("form").querySelector(".error:not(:empty)")?.scrollIntoView({ block: "center" });
}
