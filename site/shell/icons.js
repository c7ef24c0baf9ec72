import { html } from "lit-html";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  check: "M4 13l5 5L20 6",
  close: "M6 6l12 12M18 6L6 18",
  code: "M8 7l-5 5 5 5m8-10l5 5-5 5M13.5 5l-3 14",
  download: "M12 4v11m-5-4l5 5 5-5M5 20h14",
  next: "M9 5l7 7-7 7",
  out: "M10 5H5v14h14v-5M14 4h6v6m0-6l-9 9",
  projector: "M3 4h18M5 4v11h14V4M12 15v3m-4 3l4-3 4 3",
  redo: "M15 5l5 5-5 5m5-5H9a5 5 0 000 10h3",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  undo: "M9 5l-5 5 5 5m-5-5h11a5 5 0 010 10h-3",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${PATHS[name]} /></svg>`;

export const logo = html`<svg class="logo" viewBox="0 0 64 64" aria-hidden="true">
  <circle cx="32" cy="32" r="30" fill="#efb943" stroke="#2d2418" stroke-width="3" />
  <circle cx="32" cy="32" r="23.5" fill="none" stroke="#b57f17" stroke-width="2" />
  <circle cx="23.5" cy="27" r="3.6" fill="#2d2418" />
  <path d="M36 28q5-5 10 0M22 39q11 9 21-2" fill="none" stroke="#2d2418" stroke-width="3.4"
    stroke-linecap="round" />
</svg>`;
