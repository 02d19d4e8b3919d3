// English and Korean.
import { byId, html } from "./dom.js";
import { english } from "./english.js";
import { korean } from "./korean.js";
import { recall, remember } from "./preferences.js";

let language = (recall("language") ?? navigator.language).startsWith("ko") ? "ko" : "en";

/**
 * Fills each {name} of a text. {name|one|many} picks the word that suits a count.
 * @type {(key: string, values?: Record<string, string | number | bigint>) => string}
 */
export function say(key, values = {}) {
  const texts = /** @type {Record<string, string>} */ (language === "ko" ? korean : english);
  return (texts[key] ?? key).replace(/\{(\w+)(?:\|([^|]*)\|([^}]*))?\}/g, (_, name, one, many) => {
    if (one !== undefined) return String(values[name]) === "1" ? one : many;
    const value = values[name];
    return typeof value === "string" ? value : new Intl.NumberFormat(language).format(value);
  });
}

/**
 * The server's details are in English, so Korean readers get the gist of the code first.
 * @type {(code: string, detail: string) => (Node | string)[]}
 */
export function explain(code, detail) {
  const gist = language === "ko" && `gist.${code}` in korean ? `${say(`gist.${code}`)} ` : "";
  return [gist, html("span", { lang: "en" }, detail)];
}

export function translatePage() {
  document.documentElement.lang = language;
  for (const element of document.querySelectorAll("[data-text]"))
    element.textContent = say(element.getAttribute("data-text") ?? "");
  for (const element of document.querySelectorAll("[data-label]"))
    element.setAttribute("aria-label", say(element.getAttribute("data-label") ?? ""));
  byId("language").textContent = language === "ko" ? "English" : "한국어";
  byId("language").lang = language === "ko" ? "en" : "ko";
}

export function toggleLanguage() {
  language = language === "ko" ? "en" : "ko";
  remember("language", language);
  translatePage();
}
