import { html, svg } from "lit-html";
import { coinShape } from "./art.js";

/** @param {number} count @param {number} y */
const heap = (count, y) =>
  Array.from(
    { length: count },
    (_, at) => svg`<g transform="translate(${40 + at * 40} ${y})">${coinShape}</g>`,
  );

export const emblem = () => html`<svg viewBox="0 0 240 160" aria-hidden="true">
  ${heap(3, 36)}${heap(2, 80)}${heap(5, 124)}
  <g transform="translate(130 73) rotate(-12)">
    <rect x="-23" y="-23" width="86" height="46" rx="23" fill="var(--you-wash)" stroke="var(--you)"
      stroke-width="2.5" />
    ${coinShape}<g transform="translate(40)">${coinShape}</g>
  </g>
</svg>`;
