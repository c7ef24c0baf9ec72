// The board, for a challenge.
import { mountSection } from "./play/section.js";

/** @param {Stage<NimReplies>} stage @returns {Challenge.Board} */
export function mount(stage) {
  const section = mountSection(stage);
  // The row is there even when it is empty, so that a verdict covers none of the board.
  return { draw: (rules, controls) => section({ rules, controls }) };
}
