// Which game an address puts in play, and the way back to one that it displaced.
import { note, notes } from "./history-entry.js";
import { holds, isPlayed, keptGame, keptGames } from "./kept-games.js";
import { manifest } from "./manifest.js";
import { Refusal } from "./refusal.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame
 * @typedef {import("./kept-games.js").Kept} Kept */

/** The options that differ from the defaults, which are all that an address needs.
 * @param {GameRecord} game */
export function unusualOptions({ game, options }) {
  const { defaults } = manifest.games[game];
  return Object.fromEntries(Object.entries(options).filter(([key, is]) => is !== defaults[key]));
}

/** Whether an address could have started this game. @param {Params} params
 * @param {GameRecord} record */
function agrees({ seed = "", ...asked }, record) {
  const { defaults } = manifest.games[record.game];
  /** @param {Params} options @param {string} key */
  const value = (options, key) =>
    String(options[key] ?? defaults[key])
      .replaceAll(" ", "")
      .toLowerCase();
  const keys = Object.keys({ ...asked, ...record.options });
  return (
    ["", String(record.seed)].includes(seed.trim()) &&
    keys.every((key) => value(asked, key) === value(record.options, key))
  );
}

/** Tie this history entry to the game, so that a reload, Back and Forward find it again.
 * @param {LiveGame} live */
export const remember = (live) => note({ game: live.game, id: live.id, isAfresh: false });

/** @param {LiveGame} live @param {Kept} kept @param {boolean} isOwn */
function resume(live, kept, isOwn) {
  if (!live.ready) live.view = kept.build === manifest.build ? kept.view : null;
  return live.resume(kept, isOwn);
}

/** @param {LiveGame} live */
function openLatest(live) {
  const [latest] = keptGames(live.game);
  if (latest) return resume(live, latest, false);
  live.view = manifest.games[live.game].opening;
  return live.open({});
}

/** Play the address's game, or go on with one that agrees with it.
 * @param {LiveGame} live @param {Params} params @param {import("./stage.js").View} view
 * @param {boolean} looksBack whether an earlier game will do
 * @returns {Promise<Kept | undefined>} a played game that this displaced */
async function openAddress(live, params, view, looksBack) {
  const mayContinue = !notes().isAfresh;
  if (live.pending) await live.settled();
  if (mayContinue && live.record && agrees(params, live.record)) return;
  live.save();
  const kept = keptGames(live.game);
  const inPlay = live.record ? kept.find(({ id }) => id === live.id) : kept[0];
  const candidates = kept.filter((each) => each === inPlay || (looksBack && isPlayed(each)));
  /** @param {Params} asked */
  const agreeing = (asked) => mayContinue && candidates.find(({ record }) => agrees(asked, record));
  let earlier = agreeing(params);
  if (!earlier) {
    const { opening } = manifest.games[live.game];
    const hasOptions = Object.keys(params).some((key) => key !== "seed");
    if (!live.ready) live.view = hasOptions ? view.sketch?.(params, opening) : opening;
    await live.open({ params });
    // Python has now spelt the options out, with any that they imply.
    if (!live.pending) earlier = agreeing({ ...params, ...live.record?.options });
  }
  if (earlier) await resume(live, earlier, false);
  const isDisplaced = inPlay && isPlayed(inPlay) && live.record;
  if (isDisplaced && !holds(/** @type {GameRecord} */ (live.record), inPlay.record)) return inPlay;
}

/** Choose the game: the one this history entry had, else the address's, else the latest.
 * After a refusal there is still a game in play.
 * @param {LiveGame} live @param {Params} params @param {import("./stage.js").View} view
 * @param {string} tab Why and the Lab are about a game, so they look for it among earlier ones
 * @returns {Promise<Kept | undefined>} a played game that the address displaced */
export async function seat(live, params, view, tab) {
  const { game, id } = notes();
  const remembered = game === live.game && id;
  if (remembered === live.id) return;
  const own = remembered && keptGame(live.game, remembered);
  try {
    if (own) await resume(live, own, true);
    else if (Object.keys(params).length)
      return await openAddress(live, params, view, tab !== "play");
    else if (live.ready || live.pending) await live.settled();
    else await openLatest(live);
  } catch (error) {
    if (error instanceof Refusal && !live.ready && !live.pending) {
      openLatest(live).catch(() => live.open({}));
    }
    throw error;
  }
}
