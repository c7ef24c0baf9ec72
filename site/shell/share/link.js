// The link to what is on screen.
import { format } from "../address.js";
import { call, persist } from "../engine.js";
import { shown } from "../router.js";
import { unusualOptions } from "../seating.js";

/** Chat programs and old servers cut longer ones. */
export const LONGEST_LINK = 2000;

/** The keys that reopen a game as it stands. @param {import("../live-game.js").LiveGame} live
 * @returns {Promise<Params>} */
export async function gameKeys(live) {
  await live.settled();
  const { record } = live;
  if (!record) return {};
  const packed = await persist(() => call({ op: "link", record }));
  return packed ? { record: packed } : { ...unusualOptions(record), seed: String(record.seed) };
}

/** The keys that reopen this view as it is. @returns {Promise<Params>} */
export async function stateKeys() {
  const { view, place, tab, params } = shown;
  const live = place?.live;
  if (!live) return { ...params, ...place?.params };
  await live.settled();
  return { ...((tab === "play" || view?.usesGame) && (await gameKeys(live))), ...place?.params };
}

/** The record goes last, so that a link cut anywhere in it is seen to be cut.
 * @param {string} base @param {Params} keys @param {Params} [extra] */
export function linkTo(base, { record, ...keys }, extra = {}) {
  const params = { ...extra, ...keys, ...(record && { record }) };
  return base + format({ page: shown.page, tab: shown.tab, params });
}

/** An address as typed, made whole; null if it is not a web address. @param {string} text */
export function webAddress(text) {
  try {
    const typed = text.trim();
    const url = new URL(/^[a-z]+:(?!\d)/i.test(typed) ? typed : `https://${typed}`);
    return /^https?:$/.test(url.protocol) ? url.origin + url.pathname : null;
  } catch {
    return null;
  }
}
