// A grid of chances: the nearer to 1, the more your colour; the nearer to 0, the computer's.
import { html, nothing, svg } from "lit-html";
import { chartWidth, figure } from "./figure.js";
import { redraw } from "./screen.js";
import { percent, t } from "./words.js";

/**
 * @typedef {object} Grid
 * @property {string[]} rows
 * @property {string[]} columns
 * @property {string} rowLabel
 * @property {string} columnLabel
 * @property {(number | null)[][]} values by row; `null` leaves a cell blank
 * @property {(row: number, column: number) => string} describe a cell, in a sentence
 * @property {(row: number, column: number) => void} [onPick]
 */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const LINE = 13;

/** The cell that the pointer or the arrow keys are on, for each map by name.
 * @type {Map<string, number[]>} */
const cursors = new Map();

/** @param {import("./figure.js").Caption & Grid} map */
export function heatMap({
  rows,
  columns,
  rowLabel,
  columnLabel,
  values,
  describe,
  onPick,
  ...caption
}) {
  const width = chartWidth(600);
  const room = (/** @type {string[]} */ names) => Math.max(...names.map((name) => name.length)) * 9;
  const left = 24 + room(rows);
  const cell = (width - left - 2) / columns.length;
  const isUpright = room(columns) <= cell - 4;
  const top = 24 + (isUpright ? LINE : room(columns));
  const height = top + cell * rows.length + 34;
  const labelEvery = Math.ceil(LINE / cell);
  const cursor = cursors.get(caption.name);
  const at = cursor && cursor[0] < rows.length && cursor[1] < columns.length ? cursor : null;

  /** @param {number} row @param {number} column */
  const moveTo = (row, column) => {
    const isInside = row in rows && column in columns;
    if (isInside && String(at) !== String([row, column])) {
      cursors.set(caption.name, [row, column]);
      redraw();
    }
    return isInside;
  };
  /** @param {MouseEvent} event */
  const point = (event) => {
    const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, event.clientY - box.top].map(
      (d) => (d * width) / box.width,
    );
    const [row, column] = [Math.floor((y - top) / cell), Math.floor((x - left) / cell)];
    if (moveTo(row, column) && event.type === "click") pick(row, column);
  };
  /** @param {number} row @param {number} column */
  const pick = (row, column) => (values[row]?.[column] ?? null) !== null && onPick?.(row, column);
  /** @param {KeyboardEvent} event */
  const press = (event) => {
    const arrow = ARROWS[event.key];
    if (arrow) moveTo(at ? at[0] + arrow[0] : 0, at ? at[1] + arrow[1] : 0);
    else if (at && ["Enter", " "].includes(event.key)) pick(at[0], at[1]);
    else return;
    event.preventDefault();
  };

  /** @param {number} value @param {number} x @param {number} y @param {number} size */
  const tile = (value, x, y, size) => svg`<rect class="tile ${value < 0.5 ? "computer" : "you"}"
    x=${x.toFixed(1)} y=${y.toFixed(1)} width=${size.toFixed(1)} height=${size.toFixed(1)}
    fill-opacity=${(0.04 + Math.abs(value - 0.5) * 1.2).toFixed(2)} />`;
  const cells = values.flatMap((row, r) =>
    row.map((value, c) => {
      if (value === null) return nothing;
      const [x, y] = [left + c * cell, top + r * cell];
      const shape = tile(value, x, y, cell > 12 ? cell - 1 : cell);
      if (cell < 19) return shape;
      return svg`${shape}<text class="value" x=${x + cell / 2} y=${y + cell / 2 + 3.5}
        font-size=${Math.min(13, cell * 0.45)}>${Math.round(value * 100)}</text>`;
    }),
  );
  const shades = [0, 0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875, 1];
  const keyLeft = Math.min(left + (width - left) / 2, width - 112) - shades.length * 7;

  return figure(
    caption,
    html`<svg class="chart heat ${onPick ? "pickable" : ""}" viewBox="0 0 ${width} ${height}"
      width=${width} tabindex="0" role="application"
      aria-label=${t("parts.heat_map", { title: caption.title })}
      @pointermove=${point} @click=${point} @keydown=${press}>
      <rect class="paper" width="100%" height="100%" />
      <text class="axis" x=${(left + width) / 2} y="13" text-anchor="middle">${columnLabel}</text>
      <text class="axis" transform="translate(12 ${(top + height - 34) / 2}) rotate(-90)"
        text-anchor="middle">${rowLabel}</text>
      ${rows.map((name, r) =>
        r % labelEvery
          ? nothing
          : svg`<text x=${left - 4} y=${top + (r + 0.5) * cell + 4} text-anchor="end">${name}</text>`,
      )}
      ${columns.map((name, c) =>
        c % labelEvery
          ? nothing
          : svg`<text text-anchor=${isUpright ? "middle" : "start"}
              transform="translate(${left + (c + 0.5) * cell + (isUpright ? 0 : 4)} ${top - 5}) rotate(${isUpright ? 0 : -90})">${name}</text>`,
      )}
      ${cells}
      ${at ? svg`<rect class="cursor" x=${left + at[1] * cell} y=${top + at[0] * cell} width=${cell} height=${cell} />` : nothing}
      <text x=${keyLeft - 5} y=${height - 9} text-anchor="end">${percent(0)}</text>
      ${shades.map((shade, step) => tile(shade, keyLeft + step * 14, height - 20, 14))}
      <text x=${keyLeft + shades.length * 14 + 5} y=${height - 9}>${percent(1)}</text>
    </svg>
    <p class="readout" aria-live="polite">${at ? describe(at[0], at[1]) : html`<span>${t("parts.point")}</span>`}</p>`,
  );
}
