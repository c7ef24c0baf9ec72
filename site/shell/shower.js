// Coins that fall over the whole page, once, for a win.
import "./shower.css";
import { html } from "lit-html";

export const shower = (coins = 14) => html`<div class="shower" aria-hidden="true" data-no-picture>
  ${Array.from({ length: coins }, (_, at) => html`<i style="--at:${at};--x:${(at * 37) % 100}"></i>`)}
</div>`;
