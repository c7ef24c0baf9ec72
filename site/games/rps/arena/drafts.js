// The visitor's own bots, newest first. Opening a link or a starting point loses none of them.
import { read, write } from "../../../shell/storage.js";

const MOST = 12;

/** @typedef {{source: string, saved: number}} Draft */

/** Stands in for the shelf where nothing can be stored. @type {Draft[] | null} */
let unstored = null;

export const isStored = () => !unstored;

/** @returns {Draft[]} */
export function drafts() {
  const kept = unstored ?? read("arena/drafts");
  const isDraft = (/** @type {Json} */ draft) =>
    typeof draft?.source === "string" && Number.isFinite(new Date(draft.saved).getTime());
  return Array.isArray(kept) ? kept.filter(isDraft) : [];
}

/** An edit replaces the draft that it was made from. If another tab got there first, both stay.
 * @param {string} source @param {string} before */
export function keepDraft(source, before) {
  const others = drafts().filter((draft) => draft.source !== before && draft.source !== source);
  const all = [{ source, saved: Date.now() }, ...others].slice(0, MOST);
  unstored = write("arena/drafts", all) ? null : all;
}
