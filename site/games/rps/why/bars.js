import { html, nothing } from "lit-html";

/** Three shares, each against a mark at one third.
 * @param {{label: unknown, share: number, text: string, mark?: string | false}[]} rows */
export const bars = (rows) => html`<ul class="rps-bars">
  ${rows.map(
    ({ label, share, text, mark }) => html`<li class=${mark ? "marked" : ""}>
      <span>${label}</span>
      <i style="--share:${share.toFixed(3)}"></i>
      <b>${text}</b>
      ${mark ? html`<small class="spoken">${mark}</small>` : nothing}
    </li>`,
  )}
</ul>`;
