// The keys that any address may carry. The address wins, then a kept choice, then the browser.
import { format, parse } from "./address.js";
import { manifest } from "./manifest.js";
import { notOneOf } from "./refusal.js";
import { redraw, warn } from "./screen.js";
import { read, write } from "./storage.js";
import { useLanguage } from "./words.js";

/** @type {Record<string, string[]>} */
const CHOICES = {
  embed: ["0", "1"],
  lang: Object.keys(manifest.languages),
  projector: ["0", "1"],
  theme: ["light", "dark"],
};
export const FRAME_KEYS = Object.keys(CHOICES);

const darkness = matchMedia("(prefers-color-scheme: dark)");

/** What the address asks for. Links within the page carry it on. @type {Params} */
export let asked = {};

/** @param {string} key @param {unknown} text */
function understand(key, text) {
  const word = String(text).trim().toLowerCase();
  const value = key === "lang" ? word.split(/[-_]/)[0] : word;
  return [word, value].find((choice) => CHOICES[key].includes(choice));
}

/** @param {string} key */
const chosen = (key) => asked[key] ?? understand(key, read(key));

function applyTheme() {
  document.documentElement.dataset.theme = chosen("theme") ?? (darkness.matches ? "dark" : "light");
}
darkness.addEventListener("change", () => {
  applyTheme();
  redraw(); // the footer offers the other one
});

/** An address within the page, keeping the language, theme and framing that were asked for.
 * @param {string} hash */
export function href(hash) {
  const address = parse(hash);
  return format({ ...address, params: { ...address.params, ...asked } });
}

/** @param {string} key @param {string} value */
export function keepChoice(key, value) {
  write(key, value);
  write(`${key}-chosen`, Date.now());
}

/** @param {Params} params
 * @param {number} [seen] when this address was last shown: Back must not undo a later choice */
export async function applyPreferences(params, seen = Infinity) {
  asked = {};
  for (const [key, text] of Object.entries(params)) {
    const value = understand(key, read(`${key}-chosen`) > seen ? read(key) : text);
    if (value) asked[key] = value;
    else warn(notOneOf(key, text, CHOICES[key]));
  }
  applyTheme();
  document.documentElement.classList.toggle("embedded", asked.embed === "1");
  document.documentElement.classList.toggle("projected", asked.projector === "1");
  if (asked.projector === "0") delete asked.projector;
  const spoken = navigator.languages.map((code) => understand("lang", code)).find(Boolean);
  await useLanguage(chosen("lang") ?? spoken ?? "en");
  if (asked.projector) await import("./projector.js");
}
