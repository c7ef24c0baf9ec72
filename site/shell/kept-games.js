// The games in storage. One that was played stays until the visitor deletes it.
import { names, read, remove, write } from "./storage.js";

/** `view` lets the board show before Python starts. Only the build that drew it can read it.
 * @typedef {{id: string, saved: number, record: GameRecord, build: string, view: Json}} Kept */

// Games that were only set up are kept for Back and Forward, up to this many of each.
const MOST_UNPLAYED = 12;

/** @param {string} game @param {string} id @returns {Kept | null} */
export function keptGame(game, id) {
  const kept = read(`games/${game}/${id}`);
  const { game: its, options, events } = kept?.record ?? {};
  if (its !== game || !options || !Array.isArray(events)) return null;
  const isDated = typeof kept.saved === "number" && new Date(kept.saved).getTime() > 0;
  return { ...kept, id, saved: isDated ? kept.saved : 0 };
}

/** Newest first. @param {string} game */
export const keptGames = (game) =>
  names(`games/${game}/`)
    .flatMap((name) => keptGame(game, name.split("/")[2]) ?? [])
    .sort((a, b) => b.saved - a.saved);

/** @param {Kept} kept */
export const keepGame = ({ id, ...kept }) => write(`games/${kept.record.game}/${id}`, kept);

/** @param {Kept} kept */
export const deleteGame = ({ id, record }) => remove(`games/${record.game}/${id}`);

/** Only a game knows a deal from a move. Where its view does not say, any event counts.
 * @param {{record: GameRecord | null, view: Json}} game */
export const isPlayed = ({ record, view }) => Boolean(view?.played ?? record?.events.length);

/** Whether one game is another, or is that other played further.
 * @param {GameRecord} later @param {GameRecord} earlier */
export const holds = (later, earlier) =>
  later.seed === earlier.seed &&
  JSON.stringify(later.options) === JSON.stringify(earlier.options) &&
  earlier.events.every((event, at) => event === later.events[at]);

/** Make room, and lose no move: drop what this game holds, and old games that nobody played.
 * @param {Kept} newest */
export function tidy(newest) {
  const others = keptGames(newest.record.game).filter(({ id }) => id !== newest.id);
  const held = others.filter((kept) => isPlayed(kept) && holds(newest.record, kept.record));
  const unplayed = others.filter((kept) => !isPlayed(kept));
  for (const kept of [...held, ...unplayed.slice(MOST_UNPLAYED)]) deleteGame(kept);
}
