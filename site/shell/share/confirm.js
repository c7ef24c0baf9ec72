import { html, nothing } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { t } from "../words.js";

/** The focus lands on the safe answer. @param {Element} [button] */
const focus = (button) => queueMicrotask(() => /** @type {HTMLElement} */ (button)?.focus());

/** Makes buttons that ask before they destroy, one at a time.
 * @param {{redraw: () => void}} sheet */
export function confirmer(sheet) {
  let asking = "";
  /** @param {string} id */
  const ask = (id) => {
    asking = id;
    sheet.redraw();
  };
  /** @param {{id: string, label: unknown, name?: string, question: string, yes: string,
   *   onYes: () => void}} deed */
  return ({ id, label, name, question, yes, onYes }) => html`
    <button class=${name ? "quiet" : ""} aria-label=${name ?? nothing} aria-expanded=${asking === id}
      @click=${() => ask(id)}>${label}</button>
    ${
      asking === id
        ? html`<div class="note row confirm" role="group" aria-label=${question}>
            <p>${question}</p>
            <button ${ref(focus)} @click=${() => ask("")}>${t("keep.cancel")}</button>
            <button class="danger" @click=${() => {
              onYes();
              ask("");
            }}>${yes}</button>
          </div>`
        : nothing
    }
  `;
}
