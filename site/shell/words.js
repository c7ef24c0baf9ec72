// The catalogue in use, and numbers as its language writes them.
import { unpacked } from "./assets.js";
import { manifest } from "./manifest.js";

/** @typedef {Record<string, string | Record<string, string>>} Catalogue */

let plurals = new Intl.PluralRules("en");
export let language = "";

/** @type {Map<string, Intl.NumberFormat>} */
const formats = new Map();

/** A catalogue comes in parts, so that a view fetches only the words that it can say. */
const parts = new Set(["frame"]);
/** @type {Record<string, Catalogue>} */
const catalogues = {};
/** @type {Set<string>} */
const fetched = new Set();
let wanted = "";

/** @param {string} code @param {string} part */
async function fetchPart(code, part) {
  const asset = `words-${code}-${part}`;
  if (fetched.has(asset)) return;
  const entries = await (await unpacked(asset)).json();
  catalogues[code] = { ...catalogues[code], ...entries };
  fetched.add(asset);
}

/** @param {string} code */
export async function useLanguage(code) {
  wanted = code;
  await Promise.all([...parts].map((part) => fetchPart(code, part)));
  if (code !== wanted || code === language) return;
  plurals = new Intl.PluralRules(code);
  formats.clear();
  language = document.documentElement.lang = code;
}

/** Have these parts of the catalogue from now on. A name that no part has is passed over.
 * @param {string[]} names */
export async function needWords(...names) {
  const needed = names.filter((name) => manifest.words.includes(name));
  for (const part of needed) parts.add(part);
  // If a change of language is on its way, it may yet fail, so both are needed.
  const codes = [...new Set([language || wanted, wanted])];
  await Promise.all(codes.flatMap((code) => needed.map((part) => fetchPart(code, part))));
}

/** The words for a key or a message. Values may be texts, numbers, messages, fractions or lists.
 * @param {string | Message} what @param {Record<string, unknown>} [params] @returns {string} */
export const t = (what, params) => rich(what, params).join("");

/** As `t`, but in pieces, so that a value may be a template: a coin, a link, a bold number.
 * @param {string | Message} what @param {Record<string, unknown>} [params] @returns {unknown[]} */
export function rich(what, params = {}) {
  if (typeof what !== "string") return rich(what.key, { ...what.params, ...params });
  const entry = catalogues[language][what];
  if (entry === undefined) throw new Error(`No words for ${what}`);
  const text =
    typeof entry === "string"
      ? entry
      : (entry[plurals.select(Number(params.count))] ?? entry.other);
  return text.split(/\{(\w+)\}/).map((piece, at) => (at % 2 ? spell(params[piece]) : piece));
}

/** @param {Json} value @returns {unknown} */
function spell(value) {
  if (typeof value === "number") return number(value);
  if (Array.isArray(value)) return value.map(spell).join(", ");
  if (value?.key) return t(value);
  return value?.exact ?? value;
}

/** @param {Intl.NumberFormatOptions} options */
function format(options) {
  const key = JSON.stringify(options);
  const found = formats.get(key) ?? new Intl.NumberFormat(language, options);
  formats.set(key, found);
  return found;
}

/** @param {number} value @param {number} [digits] the most to show after the point */
export const number = (value, digits = 2) =>
  format({ maximumFractionDigits: digits }).format(value);

/** @param {number} value from 0 to 1 @param {number} [digits] the most to show after the point */
export const percent = (value, digits = 0) =>
  format({ style: "percent", maximumFractionDigits: digits }).format(value);

/** @param {number} value @param {number} [digits] the most to show after the point */
export const signed = (value, digits = 0) =>
  format({ signDisplay: "exceptZero", maximumFractionDigits: digits }).format(value);
