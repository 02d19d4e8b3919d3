// What the browser remembers between visits. Storage may be switched off, which is no error.

/** @param {string} name */
export function recall(name) {
  try {
    return localStorage.getItem(`puzzled.${name}`);
  } catch {
    return null;
  }
}

/** @type {(name: string, value: string) => void} */
export function remember(name, value) {
  try {
    localStorage.setItem(`puzzled.${name}`, value);
  } catch {
    // The choice then lasts for this visit.
  }
}

export function applyTheme(theme = recall("theme")) {
  if (theme) document.documentElement.dataset.theme = theme;
}

export function toggleTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const theme = (document.documentElement.dataset.theme ?? system) === "dark" ? "light" : "dark";
  remember("theme", theme);
  applyTheme(theme);
}
