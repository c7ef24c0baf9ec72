// What this browser keeps, as named JSON values. Storage may be blocked, full or shared with other
// tabs: what it will not take stays in memory, and the page says so.
import { isFramed } from "./manifest.js";
import { redraw } from "./screen.js";

// Many sites can share one origin, as all of one account's do on GitHub Pages.
const PREFIX = "outwit/";
// Stored beside the first entry. A tab that knew it, and finds it gone, has been told to forget.
const ERA = "era";

/** @type {Map<string, string>} */
const unstored = new Map();
/** @type {string | null} */
let era = null;
let isForgotten = false;
let hasAskedToPersist = false;

/** @template T @param {(storage: Storage) => T} use @returns {T | null} */
function withStorage(use) {
  try {
    // A frame always opens on the position that its author chose.
    return isFramed ? null : use(localStorage);
  } catch {
    return null;
  }
}

/** Why something will be lost at the next reload, if anything will. */
export function storageTrouble() {
  if (isFramed || ![...unstored.keys()].some(isWork)) return null;
  return withStorage(() => "full") ?? "blocked";
}

/** Work is named `KIND/ID`, and a preference by one word. @param {string} name */
export const isWork = (name) => name.includes("/");

export const newId = () => Math.random().toString(36).slice(2, 10);

/** @param {string} name */
export const readText = (name) =>
  unstored.get(name) ?? withStorage((storage) => storage.getItem(PREFIX + name));

/** Null if it is missing or damaged. @param {string} name @returns {Json} */
export function read(name) {
  try {
    return JSON.parse(readText(name) ?? "null");
  } catch {
    return null;
  }
}

/** Whether it will outlast this page. @param {string} name @param {string} text */
export function writeText(name, text) {
  if (checkEra()) return false;
  const wasUnstored = unstored.has(name);
  const isStored = withStorage((storage) => storage.setItem(PREFIX + name, text)) !== null;
  if (isStored) unstored.delete(name);
  else unstored.set(name, text);
  if (isStored === wasUnstored) redraw();
  if (isStored) beginEra();
  if (isStored && isWork(name) && !hasAskedToPersist) {
    hasAskedToPersist = true;
    navigator.storage?.persist?.().catch(() => {}); // a refusal changes nothing
  }
  return isStored;
}

/** @param {string} name @param {unknown} value */
export const write = (name, value) => writeText(name, JSON.stringify(value));

/** The room that it leaves goes to what could not be stored. @param {string} name */
export function remove(name) {
  withStorage((storage) => storage.removeItem(PREFIX + name));
  if (unstored.delete(name)) redraw();
  for (const [waiting, text] of [...unstored]) writeText(waiting, text);
}

/** The names of the entries that start so. */
export function names(start = "") {
  const stored = (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  const all = new Set([...stored, ...unstored.keys()]);
  return [...all].filter((name) => name.startsWith(start) && name !== ERA);
}

export function forgetAll() {
  for (const name of [ERA, ...names()]) withStorage((storage) => storage.removeItem(PREFIX + name));
  startOver();
}

/** A fresh page forgets what is only in memory, or in the address, too. */
function startOver() {
  isForgotten = true;
  history.replaceState(null, "", location.hash.replace(/[/?].*/, "") || "#");
  location.reload();
}

function beginEra() {
  if (era) return;
  withStorage((storage) => storage.setItem(PREFIX + ERA, JSON.stringify(newId())));
  era = readText(ERA);
}

/** Whether everything has been forgotten, here or in another tab. */
function checkEra() {
  const stored = readText(ERA);
  era ??= stored;
  if (era !== stored && !isForgotten) startOver();
  return isForgotten;
}

checkEra();
if (names().length) beginEra();
// A tab that was asleep, or was left for another page, hears of no change until it is back.
for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, checkEra);
