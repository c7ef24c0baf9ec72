// A coin and a pin, each 40 units high around the origin.
import { html, svg } from "lit-html";

export const coinShape = svg`
  <circle cy="1.5" r="17" fill="#b57f17" stroke="#2d2418" stroke-width="2" />
  <circle cy="-1.5" r="17" fill="#efb943" stroke="#2d2418" stroke-width="2" />
  <circle cy="-1.5" r="12.5" fill="none" stroke="#b57f17" stroke-width="1.4" />`;

const PIN =
  "M0-19c7 0 6 8 3.5 12C3-2 9 1 9 8q0 6-3 11H-6q-3-5-3-11c0-7 6-10 5.5-15C-6-11-7-19 0-19z";
const pinShape = svg`
  <path d=${PIN} fill="#efb943" stroke="#2d2418" stroke-width="2" />
  <path d="M-3.5-7h7" stroke="#b57f17" stroke-width="2.5" />`;

/** @param {boolean} isPin */
export const piece = (isPin) =>
  html`<svg viewBox="-20 -20 40 40" aria-hidden="true">${isPin ? pinShape : coinShape}</svg>`;
