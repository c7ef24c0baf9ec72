// A story's progress: the keys of its address, kept until the visitor starts it over.
import { divide } from "./address.js";
import { note, notes } from "./history-entry.js";
import { read, write } from "./storage.js";

/** @typedef {{keys?: string[], dependents?: Record<string, string[]>}} View */

/** @param {View} view @param {Params} params */
export const holdsAnswers = (view, params) =>
  Object.keys(params).some((key) => key !== "step" && !view.dependents?.[key]);

/** @param {string} game @param {View} view @returns {Params} */
function keptProgress(game, view) {
  const pairs = Object.entries(read(`stories/${game}`) ?? {});
  return Object.fromEntries(
    pairs.filter(([key, value]) => view.keys?.includes(key) && typeof value === "string"),
  );
}

/** Newer keys over older ones, less what no longer follows from them.
 * @param {Params} older @param {Params} newer @param {View} view */
function merged(older, newer, view) {
  const outdated = Object.entries(view.dependents ?? {}).flatMap(([key, dependents]) =>
    key in newer && newer[key] !== older[key] ? dependents : [],
  );
  return { ...divide(older, outdated)[1], ...newer };
}

/** The story to show. An address that only names a place in it finds the rest as it was left, and
 * one that holds somebody's answers shows those.
 * @param {string} game @param {View} view @param {Params} asked */
export function resumedStory(game, view, asked) {
  const kept = keptProgress(game, view);
  if (notes().isOwnStory) return { ...merged(asked, kept, view), ...divide(asked, ["step"])[0] };
  return holdsAnswers(view, asked) ? asked : merged(kept, asked, view);
}

/** @param {string} game @param {View} view @param {Params} params as they now stand
 * @param {string[]} changed the keys that were set or removed */
export function keepProgress(game, view, params, changed) {
  const [, untouched] = divide(keptProgress(game, view), changed);
  write(`stories/${game}`, merged(untouched, params, view));
  if (!notes().isOwnStory) note({ isOwnStory: true });
}
