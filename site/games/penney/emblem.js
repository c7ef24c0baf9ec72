import { html, svg } from "lit-html";
import { coinShape } from "./art.js";

/** @param {string} side @param {string} place */
const placed = (side, place) => svg`<g transform=${place}>${coinShape(side)}</g>`;

export const emblem = () => html`<svg viewBox="0 0 240 160" aria-hidden="true">
  <rect x="22" y="84" width="196" height="60" rx="30" fill="var(--you-wash)" stroke="var(--you)"
    stroke-width="2.5" />
  <ellipse cx="184" cy="130" rx="19" ry="5" fill="var(--you)" opacity=".25" />
  <path d="M168 78q-3 9-1 18M184 82v22M200 72q4 10 2 22" fill="none" stroke="var(--edge)"
    stroke-width="2.5" stroke-linecap="round" />
  ${placed("H", "translate(56 114) rotate(-8) scale(1.2)")}
  ${placed("T", "translate(116 114) rotate(7) scale(1.2)")}
  <ellipse rx="29" ry="20" transform="translate(184 47) rotate(-24)" fill="#b57f17" stroke="#2d2418"
    stroke-width="2.4" />
  ${placed("H", "translate(182 42) rotate(-24) scale(1.5 1.05)")}
</svg>`;
