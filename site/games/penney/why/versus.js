// The pick that the story follows, and the computer's reply to it.
import { html } from "lit-html";
import { theirTray, yourTray } from "../trays.js";

/** @typedef {{picks: string[], pick: string, reply: string, chances: Fraction[]}} Told */

/** Another pick is another race, so what was done with the last one goes.
 * @param {Stage} stage @param {string} pick */
export const follow = (stage, pick) => stage.setParams({ pick, flips: null, slide: null });

/** @param {Stage} stage @param {Told} told */
export function versus(stage, { pick, reply }) {
  /** @param {number} at */
  const turnOver = (at) =>
    follow(stage, pick.slice(0, at) + (pick[at] === "H" ? "T" : "H") + pick.slice(at + 1));
  return html`<div class="penney-versus">${yourTray(pick, turnOver)}${theirTray(reply)}</div>`;
}
