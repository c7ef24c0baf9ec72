// What makes the computer's coin into each of the six characters. The coin fills a square of 64.
import { svg } from "lit-html";

/** One side's ear or whiskers, and their mirror image. @param {unknown} left */
const pair = (left) => svg`${left}<g transform="matrix(-1 0 0 1 64 0)">${left}</g>`;

/** Two ears of the coin's own metal. @param {string} outline of the left one */
const ears = (outline) => pair(svg`<path class="rim" d=${outline} />`);

const WHISKERS = pair(svg`<path d="M13 36l-16-3M13 41l-15 3" stroke-width="2" />`);
const NOSE = svg`<path class="ink" d="M28.5 32h7l-3.5 4z" />`;
const BEAK = svg`<path d="M26 31q6-5 12 0q0 7-6 11q-6-4-6-11z" fill="#f08a2c" stroke-width="2" />`;

/** @type {Record<string, {metal: string, behind: unknown, front: unknown} | undefined>} */
export const CAST = {
  mule: {
    metal: "#bdb3a6",
    behind: ears("M13 16Q-2 2 1-13Q18-9 24 8"),
    front: svg`<path class="ink" d="M25 2l4 11 3-7 4 7 3-11z" />`,
  },
  hamster: {
    metal: "#f0c896",
    behind: ears("M9 21A10.5 10.5 0 1 1 21 9"),
    front: svg`${pair(svg`<circle cx="13" cy="38" r="5.5" fill="#f09a8c" stroke="none" />`)}${NOSE}`,
  },
  parrot: {
    metal: "#7fca6e",
    behind: svg`<path d="M25 6Q14-2 16-9Q25-8 28-2Q27-12 34-14Q39-8 36-1Q42-8 49-6Q47 2 39 6z"
      fill="#e2503c" stroke-width="2.5" />`,
    front: BEAK,
  },
  cat: { metal: "#b9b4dc", behind: ears("M7 22L6-5L28 6"), front: svg`${WHISKERS}${NOSE}` },
  fox: {
    metal: "#f2924a",
    behind: svg`${ears("M6 24L2-11L29 6")}${pair(svg`<path class="ink" d="M3.5 0L2-11l10 6z" />
      <path class="white" d="M6 30l-11 12 8 2-4 8 18 2z" />`)}`,
    front: NOSE,
  },
  owl: {
    metal: "#c79c6b",
    behind: ears("M9 19Q1 7 1-3Q10 4 25 6"),
    front: svg`${pair(svg`<circle cx="21.5" cy="26" r="10" stroke-width="2" />`)}${BEAK}`,
  },
};
