// Where things lie on the board. Which moves are legal is for Python to say.
import { t } from "../../../shell/words.js";

/**
 * @typedef {{row: number, first: number, size: number}} Run neighbouring places in a row, from 0.
 *   A move of size 0 parts its heap just before `first`.
 * @typedef {Run & {party: string}} Turn
 * @typedef {Run & {kind: "you" | "computer" | "hint"}} Mark
 */

/** @param {number} row */
export const letter = (row) => String.fromCharCode(65 + row);

/** @param {string} party */
export const tone = (party) => (party === "Player" ? "you" : "computer");

/** @param {Run} run @param {number} place */
export const covers = ({ first, size }, place) => first <= place && place < first + size;

/** @template {Run} T @param {T[]} runs @param {number} row */
export const inRow = (runs, row) => runs.filter((run) => run.row === row);

/** @param {Run[]} runs */
export const total = (runs) => runs.reduce((sum, { size }) => sum + size, 0);

/** Each coin as a move that takes it and all after it. @param {Run} heap */
export const tails = ({ row, first, size }) =>
  Array.from({ length: size }, (_, skip) => ({ row, first: first + skip, size: size - skip }));

/** A move in words: "Take 2 from heap B." @param {Run} move @param {boolean} pins */
export function moveName({ row, first, size }, pins) {
  const heap = letter(row);
  if (!size) return t("nim.advice.split", { what: t("nim.what.gap", { heap, last: first }) });
  const places = { heap, count: size, first: first + 1, last: first + size };
  return t("nim.advice.take", { what: t(pins ? "nim.what.pins" : "nim.what.coins", places) });
}
