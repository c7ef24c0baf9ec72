// The pick that the story follows, and the computer's reply to it.
import { html } from "lit-html";
import { theirTray, turnedOver, yourTray } from "../trays.js";

/** Another pick is another race, so what was done with the last one goes.
 * @param {Stage<PenneyReplies>} stage @param {string} pick */
export const follow = (stage, pick) => stage.setParams({ pick, flips: null, slide: null });

/** @param {Stage<PenneyReplies>} stage @param {Penney.Story} told */
export function versus(stage, { pick, reply }) {
  /** @param {number} at */
  const turnOver = (at) => follow(stage, turnedOver(pick, at, "HT"));
  return html`<div class="penney-versus">${yourTray(pick, turnOver)}${theirTray(reply)}</div>`;
}
