// The figures of the view on screen, and the one that its address asks for.
import { asked } from "./preferences.js";
import { notOneOf } from "./refusal.js";
import { warn } from "./screen.js";

/** Each figure's name, and the keys of the address that bring it on screen.
 * @typedef {Record<string, Params>} Figures */

/** @type {{known: Figures, asked?: string}} */
export let figures = { known: {} };

/** @param {Figures} known @param {Params} params
 * @returns {Params} the address's other keys, with those that its figure needs */
export function chooseFigure(known, { figure = "", ...params }) {
  const found = Object.keys(known).find((name) => name === figure.trim().toLowerCase());
  figures = { known, asked: found };
  if (figure && !found) warn(notOneOf("figure", figure, Object.keys(known)));
  return { ...params, ...(found && known[found]) };
}

export const isAlone = () => Boolean(figures.asked) && asked.embed === "1";

/** The figures of a story, which are its steps. @param {string[]} names @returns {Figures} */
export const stepFigures = (names) =>
  Object.fromEntries(names.map((name, at) => [name, { step: String(at + 1) }]));
