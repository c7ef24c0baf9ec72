// A game of a visitor's own rules: the heaps, and a button for each move.
import { html, nothing } from "lit-html";
import { t } from "../../../shell/words.js";

const MOST_COINS = 60;

/** @param {string} size */
const heap = (size) => html`<li>
  <b>${size}</b>
  <span aria-hidden="true">${Array.from({ length: Math.min(Number(size), MOST_COINS) }, () => html`<i></i>`)}${Number(size) > MOST_COINS ? "…" : nothing}</span>
</li>`;

/** @param {{heaps: string[], prompt: string} & Record<"moves" | "tools", Lab.Kinds["Button"][]>} data
 * @param {(changes: Params) => void} change */
export function match({ heaps, prompt, moves, tools }, change) {
  return html`<div class="own-match">
    <ul class="well">${heaps.map(heap)}</ul>
    ${moves.length ? html`<b>${prompt}</b>` : nothing}
    <div class="row">${moves.map(
      ({ label, changes }) => html`<button aria-label=${t("nim.own.leave_these", { heaps: label })}
        @click=${() => change(changes)}>${label}</button>`,
    )}</div>
    <div class="row">${tools.map(
      ({ label, changes }) =>
        html`<button class="quiet small" @click=${() => change(changes)}>${label}</button>`,
    )}</div>
  </div>`;
}
