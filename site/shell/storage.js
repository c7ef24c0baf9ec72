// What this browser keeps: games and preferences. Storage may be blocked, full or shared with
// other tabs, and none of that may spoil a game.
import { isFramed } from "./manifest.js";

/** `view` lets the board show before Python starts. Only the build that drew it can read it.
 * @typedef {{id: string, saved: number, record: GameRecord, build: string, view: Json}} Kept */

// Many sites can share one origin, as all of one account's do on GitHub Pages.
const PREFIX = "outwit/";
const KEPT_PER_GAME = 12;

/** @template T @param {(storage: Storage) => T} use @returns {T | null} */
function withStorage(use) {
  try {
    // A frame always opens on the position that its author chose.
    return isFramed ? null : use(localStorage);
  } catch {
    return null;
  }
}

/** @param {string} name @returns {Json} */
export const read = (name) =>
  withStorage((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? "null"));

/** Whether it was stored. @param {string} name @param {unknown} value */
export const write = (name, value) =>
  withStorage((storage) => storage.setItem(PREFIX + name, JSON.stringify(value))) !== null;

/** @param {string} name */
export const remove = (name) => withStorage((storage) => storage.removeItem(PREFIX + name));

/** The names of the entries that start so. */
export const names = (start = "") =>
  (withStorage(Object.keys) ?? [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

/** @param {string} game @param {string} id @returns {Kept | null} */
export function keptGame(game, id) {
  const kept = read(`games/${game}/${id}`);
  const { game: its, options, events } = kept?.record ?? {};
  return its === game && options && Array.isArray(events) ? { ...kept, id } : null;
}

/** Newest first. @param {string} game */
export const keptGames = (game) =>
  names(`games/${game}/`)
    .flatMap((name) => keptGame(game, name.split("/")[2]) ?? [])
    .sort((a, b) => b.saved - a.saved);

/** @param {Kept} kept */
export const keepGame = ({ id, ...kept }) => write(`games/${kept.record.game}/${id}`, kept);

/** One event may be no more than a deal. @param {Kept} kept */
export const isPlayed = (kept) => kept.record.events.length > 1;

/** Make room: games that were never played go first, then the oldest. @param {string} game */
export function tidy(game) {
  const [, ...older] = keptGames(game);
  older.sort((a, b) => Number(isPlayed(b)) - Number(isPlayed(a)));
  for (const { id } of older.slice(KEPT_PER_GAME)) remove(`games/${game}/${id}`);
}

export function forgetAll() {
  for (const name of names()) remove(name);
}
