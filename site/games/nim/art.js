// The pieces, each 40 units high around the origin.
import { html, svg } from "lit-html";

export const coinShape = svg`
  <circle cy="1.5" r="17" fill="#b57f17" stroke="#2d2418" stroke-width="2" />
  <circle cy="-1.5" r="17" fill="#efb943" stroke="#2d2418" stroke-width="2" />
  <circle cy="-1.5" r="12.5" fill="none" stroke="#b57f17" stroke-width="1.4" />`;

const PIN =
  "M0-19c7 0 6 8 3.5 12C3-2 9 1 9 8q0 6-3 11H-6q-3-5-3-11c0-7 6-10 5.5-15C-6-11-7-19 0-19z";
export const pinShape = svg`
  <path d=${PIN} fill="#efb943" stroke="#2d2418" stroke-width="2" />
  <path d="M-3.5-7h7" stroke="#b57f17" stroke-width="2.5" />`;

export const queenShape = svg`
  <path d="M-11 10-16-10-7-1 0-14 7-1 16-10 11 10zM-12 10h24v6h-24z" fill="#efb943" stroke="#2d2418"
    stroke-width="2" stroke-linejoin="round" />
  <path d="M-16-11h0M0-15h0M16-11h0" stroke="#2d2418" stroke-width="6" stroke-linecap="round" />`;

export const poisonShape = svg`
  <path d="M-7 14V9A14 13 0 1 1 7 9v5z" fill="#fff" stroke="#2d2418" stroke-width="2" stroke-linejoin="round" />
  <path d="M-5.5-2h0M5.5-2h0" stroke="#2d2418" stroke-width="7" stroke-linecap="round" />
  <path d="M-2.5 9v5M2.5 9v5" stroke="#2d2418" stroke-width="1.5" />`;

/** @param {unknown} shape */
export const drawn = (shape) =>
  html`<svg viewBox="-20 -20 40 40" aria-hidden="true">${shape}</svg>`;

/** @param {boolean} isPin */
export const piece = (isPin) => drawn(isPin ? pinShape : coinShape);
