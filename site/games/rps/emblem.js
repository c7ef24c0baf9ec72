import { html, svg } from "lit-html";
import { armShapes } from "./art.js";

/** @param {Parameters<typeof armShapes>} arm @param {string} place */
const placed = (arm, place) => svg`<g transform=${place}>${armShapes(...arm)}</g>`;

export const emblem = () => html`<svg viewBox="0 0 240 160" aria-hidden="true">
  <g color="var(--you)">
    ${placed(["rock", "player"], "translate(66 88) rotate(42) scale(.6) translate(-100 -100)")}
  </g>
  <g color="var(--computer)">
    ${placed(["paper", "computer"], "translate(166 74) rotate(-38) scale(-.6 .6) translate(-100 -100)")}
  </g>
</svg>`;
