// This page's entry in the browser's history: its address, and notes that a reload or Back finds.
import { isFramed } from "./manifest.js";

/**
 * @typedef {object} Notes
 * @property {string} [game] with `id`, the game that was in play here
 * @property {string} [id]
 * @property {number} [seen] when the entry was last on screen
 * @property {number} [scroll] how far down a page of the manual the reader was
 * @property {boolean} [isAfresh] its link asked for a new game
 * @property {string} [returnTo] the address of a challenge that sent the visitor here for help
 * @property {boolean} [isOwnStory] the story in its address is the visitor's own progress
 */

// Browsers refuse to rewrite the address as often as a dragged slider would ask.
const REWRITE_DELAY_MS = 150;

let timer = 0;
/** The address that waits its turn. @type {string | null} */
let waiting = null;

/** @returns {Notes} */
export const notes = () => history.state ?? {};

/** @param {Notes} changes */
export function note(changes) {
  history.replaceState({ ...notes(), ...changes }, "");
}

/** Move on to a new entry. A frame's history is the post's too, so a frame adds nothing to it.
 * @param {string} hash @param {Notes} state */
export function enter(hash, state) {
  if (waiting) history.replaceState(history.state, "", waiting);
  abandonRewrite();
  if (isFramed || hash === location.hash) history.replaceState(state, "", hash);
  else history.pushState(state, "", hash);
}

/** Change this entry's address. @param {string} hash */
export function rewrite(hash) {
  waiting = hash;
  if (timer) return;
  history.replaceState(history.state, "", hash);
  waiting = null;
  timer = window.setTimeout(() => {
    timer = 0;
    if (waiting) rewrite(waiting);
  }, REWRITE_DELAY_MS);
}

/** For when the browser has gone to another entry. */
export function abandonRewrite() {
  clearTimeout(timer);
  [timer, waiting] = [0, null];
}
