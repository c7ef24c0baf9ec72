// Lines, dots, bars and bands on two axes, in plain SVG.
import { ticks } from "d3-array";
import { html, nothing, svg } from "lit-html";
import { chartWidth, figure } from "./figure.js";
import { number } from "./words.js";

/**
 * @typedef {"you" | "computer" | "ink" | "gold" | "good" | "plum"} Tone
 * @typedef {{label: string, min: number, max: number, log?: boolean, whole?: boolean,
 *   format?: (value: number) => string}} Axis
 * @typedef {{name?: string, tone: Tone, points: number[][],
 *   style?: "line" | "dashed" | "dotted" | "dots" | "rings" | "bars" | "band"}} Series
 *   Points are [x, y], or [x, low, high] for a band. Named series get a key.
 */

const LETTER_WIDTH = 7;
const KEY_HEIGHT = 20;

/** @param {Axis} axis @param {number} from @param {number} to */
function scale({ min, max, log }, from, to) {
  const place = log ? Math.log10 : Number;
  const span = place(max) - place(min) || 1;
  return (/** @type {number} */ value) => {
    const share = Math.max(0, Math.min(1, (place(value) - place(min)) / span));
    return Math.round((from + share * (to - from)) * 10) / 10;
  };
}

/** @param {Axis} axis @param {number} count */
function marks({ min, max, log, whole, format = number }, count) {
  const found = log
    ? ticks(Math.log10(min), Math.log10(max), count)
        .filter(Number.isInteger)
        .map((power) => 10 ** power)
    : ticks(min, max, count).filter((value) => !whole || Number.isInteger(value));
  return found.map((value) => ({ value, text: format(value) }));
}

/** One path a series, however many points it has.
 * @param {Series} series @param {(x: number) => number} x @param {(y: number) => number} y */
function draw({ tone, points, style = "line" }, x, y) {
  const line = (/** @type {number[][]} */ list, column = 1) =>
    list.map((point) => `${x(point[0])} ${y(point[column])}`).join("L");
  const each = (/** @type {(point: number[]) => string} */ shape) => points.map(shape).join("");
  if (!points.length) return nothing;
  const room = (x(points[points.length - 1][0]) - x(points[0][0])) / (points.length - 1 || 1) || 12;
  let path = `M${line(points)}`;
  let width = 2.2;
  if (style === "band") path += `L${line([...points].reverse(), 2)}Z`;
  if (style === "rings")
    path = each(([a, b]) => `M${x(a) - 4} ${y(b)}a4 4 0 1 0 8 0a4 4 0 1 0 -8 0`);
  if (style === "dots") {
    path = each(([a, b]) => `M${x(a)} ${y(b)}h0`);
    width = Math.max(2.5, Math.min(7, room));
  }
  if (style === "bars") {
    path = each(([a, b]) => `M${x(a)} ${y(0)}V${y(b)}`);
    width = Math.max(1, Math.min(24, room * 0.7));
  }
  return svg`<path class="series ${tone} ${style}" d=${path} stroke-width=${width} />`;
}

/** @param {Series[]} series @param {number} width */
function key(series, width) {
  let [left, top] = [0, 10];
  const entries = series.flatMap(({ name, tone, style }) => {
    if (!name) return [];
    const needs = 38 + name.length * LETTER_WIDTH;
    if (left && left + needs > width) [left, top] = [0, top + KEY_HEIGHT];
    const isMark = style === "dots" || style === "rings" || style === "bars";
    const points = isMark
      ? [[12, 1]]
      : [2, 22].map((at) => [at, ...(style === "band" ? [0, 2] : [1])]);
    const sample = draw({ tone, style, points }, Number, (value) => 5 - value * 5);
    const entry = svg`<g transform="translate(${left} ${top})">${sample}<text x="28" y="4">${name}</text></g>`;
    left += needs;
    return [entry];
  });
  return { entries, height: entries.length ? top + 14 : 0 };
}

/** @param {import("./figure.js").Caption & {x: Axis, y: Axis, series: Series[],
 *   height?: number, width?: number}} chart */
export function lineChart({ x, y, series, height = 250, width: most, ...caption }) {
  const width = chartWidth(most);
  const legend = key(series, width);
  const yMarks = marks(y, 5);
  const left = 12 + Math.max(1, ...yMarks.map(({ text }) => text.length)) * LETTER_WIDTH;
  const [top, right, bottom] = [legend.height + 28, width - 22, legend.height + height - 42];
  const [toX, toY] = [scale(x, left + 6, right), scale(y, bottom, top)];
  return figure(
    caption,
    html`<svg class="chart" viewBox="0 0 ${width} ${legend.height + height}" width=${width}
      role="img" aria-label=${caption.title}>
      <rect class="paper" width="100%" height="100%" />
      ${legend.entries}
      <text class="axis" y=${top - 13}>${y.label}</text>
      ${yMarks.map(
        ({ value, text }) => svg`<path class="grid" d="M${left} ${toY(value)}H${right}" />
          <text x=${left - 6} y=${toY(value) + 4} text-anchor="end">${text}</text>`,
      )}
      ${marks(x, width / 100).map(
        ({ value, text }) => svg`<path class="grid" d="M${toX(value)} ${bottom}v5" />
          <text x=${toX(value)} y=${bottom + 19} text-anchor="middle">${text}</text>`,
      )}
      <text class="axis" x=${(left + right) / 2} y=${bottom + 37} text-anchor="middle">${x.label}</text>
      ${series.map((each) => draw(each, toX, toY))}
    </svg>`,
  );
}
