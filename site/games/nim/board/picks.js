// A move in several heaps, put together a heap at a time and then played.
import { html, nothing } from "lit-html";
import { t } from "../../../shell/words.js";
import { isSame, moveName } from "./runs.js";

/** @typedef {Pick<NimBoard, "moves" | "heapsAMove">} Allowed */

/** @param {NimMove} move @param {NimRun[]} picks */
const includes = (move, picks) => picks.every((pick) => move.some((run) => isSame(run, pick)));

/** The picks after a tap. A second tap puts coins back, and so does a later pick that clashes.
 * @param {NimRun[]} picks oldest first @param {NimRun} run @param {Allowed} allowed */
export function tapped(picks, run, { moves, heapsAMove = 1 }) {
  const others = picks.filter(({ row }) => row !== run.row);
  if (includes(picks, [run])) return others;
  const next = [...others, run].slice(-heapsAMove);
  while (next.length > 1 && moves?.every((move) => !includes(move, next))) next.shift();
  return next;
}

/** The move that the picks make, if they make one. @param {NimRun[]} picks @param {Allowed} allowed */
export function moveMade(picks, { moves }) {
  if (moves) return moves.find((move) => move.length === picks.length && includes(move, picks));
  return picks.length ? [...picks].sort((one, other) => one.row - other.row) : undefined;
}

/** @param {NimMove | undefined} move @param {() => void} onTake */
export const takeButton = (move, onTake) => html`<div class="row centred nim-takes" data-no-picture>
  <button class=${move ? "primary" : ""} data-move aria-disabled=${!move} @click=${onTake}
    title=${move ? moveName(move) : nothing}>
    ${move ? t("nim.board.take", { count: move.map(({ size }) => size).join(" + ") }) : t("nim.board.pick")}
  </button>
</div>`;
