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
  /** The button may be gone at the next turn, so the focus goes to what stays.
   * @param {Params} changes */
  const press = (changes) => (/** @type {Event & {target: Element}} */ event) => {
    /** @type {HTMLElement} */ (event.target.closest(".own-match")).focus({ preventScroll: true });
    change(changes);
  };
  return html`<div class="own-match" role="group" aria-label=${prompt} tabindex="-1">
    <ul class="well">${heaps.map(heap)}</ul>
    ${moves.length ? html`<b>${prompt}</b>` : nothing}
    <div class="row">${moves.map(
      ({ label, changes }) => html`<button aria-label=${t("nim.own.leave_these", { heaps: label })}
        @click=${press(changes)}>${label}</button>`,
    )}</div>
    <div class="row">${tools.map(
      ({ label, changes }) =>
        html`<button class="quiet small" @click=${press(changes)}>${label}</button>`,
    )}</div>
  </div>`;
}
