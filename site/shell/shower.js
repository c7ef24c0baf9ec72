// Coins that fall over the whole page, once, for a win.
import "./shower.css";
import { html } from "lit-html";

const COINS = 14;

export const shower = (
  isGrand = false,
) => html`<div class="shower" aria-hidden="true" data-no-picture>
  ${Array.from({ length: isGrand ? 3 * COINS : COINS }, (_, at) => html`<i style="--at:${at};--x:${(at * 37) % 100}"></i>`)}
</div>`;
