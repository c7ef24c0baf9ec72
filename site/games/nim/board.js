// One position of any game like Nim. It draws the moves that it is given, and knows no rule.
import "./board/board.css";
import { html } from "lit-html";
import { t } from "../../shell/words.js";
import { rows } from "./board/rows.js";
import { inRow, letter } from "./board/runs.js";
import { bar, queen } from "./board/squares.js";

/**
 * @typedef {object} Handling
 * @property {import("./board/runs.js").Mark[]} [marks] standing places to pick out
 * @property {string} [toMove] the party whose colour a pointed move takes
 * @property {boolean} [asQueen] draw two heaps as a queen's column and row, if the game allows
 * @property {((move: NimMove) => void) | null} [onMove] without it, the board is only to look at
 * @typedef {NimBoard & Handling} Position
 */

// Larger heaps, or more of them, are written and not laid out.
const MOST_COINS = 200;
const MOST_HEAPS = 26;

/** @param {Position} position */
export function board(position) {
  const { look, asQueen, heaps, moves, onMove } = position;
  if (look === "bar") return bar(position);
  if (look === "queen" && asQueen) return queen(position);
  if (look !== "list") return html`${rows(position)}`;
  const named = (onMove && moves ? moves : []).map((move) => leaving(move, heaps));
  return html`${rows({ ...position, takes: [], onMove: null })}
    ${listed(named, (index) => moves && onMove?.(moves[index]))}`;
}

/** A board for a game that only says which positions come next. A move that just takes coins is
 * made on the coins; if any does more, every move is a button that names where it leads.
 * @param {{heaps: number[], options: number[][], sizes?: number[],
 *   onMove?: ((index: number) => void) | null}} given `sizes` keeps the room of an earlier position */
export function optionsBoard({ heaps, options, sizes = [], onMove }) {
  const standing = heaps.map((size, row) => ({ row, first: 0, size })).filter(({ size }) => size);
  const layout = {
    sizes: heaps.map((size, row) => Math.max(size, sizes[row] ?? 0)),
    heaps: standing,
  };
  const fits =
    heaps.length > 0 &&
    heaps.length <= MOST_HEAPS &&
    layout.sizes.every((size, row) => heaps[row] >= 0 && size <= MOST_COINS);
  const moves = options.map((option) =>
    heaps
      .map((size, row) => ({ row, first: option[row], size: size - option[row] }))
      .filter(({ size }) => size),
  );
  const onlyTakes = moves.every(
    (move, index) =>
      options[index].length === heaps.length &&
      move.length &&
      move.every(({ first, size }) => first >= 0 && size > 0),
  );
  if (fits && onlyTakes) {
    const heapsAMove = moves.reduce((most, move) => Math.max(most, move.length), 1);
    const play = onMove && ((/** @type {NimMove} */ move) => onMove(moves.indexOf(move)));
    return board({ ...layout, moves, heapsAMove, onMove: play });
  }
  const written = (/** @type {number[]} */ position) => position.join(", ") || "0";
  return html`${fits ? board(layout) : html`<p class="well nim-written">${written(heaps)}</p>`}
    ${listed(onMove ? options.map((option) => `→ ${written(option)}`) : [], (index) => onMove?.(index))}`;
}

/** "A: 9 → 2 + 2 + 3" @param {NimMove} move @param {NimRun[]} heaps */
function leaving(move, heaps) {
  const [{ row, first }] = move;
  const heap = /** @type {NimRun} */ (inRow(heaps, row).findLast((each) => each.first <= first));
  const starts = [heap.first, ...move.map((run) => run.first + run.size)];
  const ends = [...move.map((run) => run.first), heap.first + heap.size];
  const parts = starts.map((start, at) => ends[at] - start).filter(Boolean);
  return `${letter(row)}: ${heap.size} → ${parts.join(" + ") || 0}`;
}

/** Moves that read the same do the same, so one button serves for them.
 * @param {string[]} names @param {(index: number) => void} onChoose */
const listed = (names, onChoose) => html`<div class="nim-list" role="group" tabindex="-1"
  aria-label=${t("nim.board.moves")} data-no-picture>
  ${[...new Set(names)].map(
    (name) =>
      html`<button data-move @click=${(/** @type {Event} */ event) => {
        /** @type {HTMLElement} */ (event.target).parentElement?.focus({ preventScroll: true });
        onChoose(names.indexOf(name));
      }}>${name}</button>`,
  )}
</div>`;
