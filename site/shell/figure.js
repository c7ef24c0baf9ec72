// What every chart has: a title, a sentence that says the same, and a way to save it.
import { html } from "lit-html";
import { downloadSvg } from "./download.js";
import { exportButton } from "./parts.js";
import { t } from "./words.js";

/** `action` stands beside the title. `note` is written under the saved picture.
 * @typedef {{title: string, summary: unknown, name: string, action?: unknown, note?: string}} Caption */

/** The width to draw at, so that a chart's text keeps its size on a phone. */
export const chartWidth = (most = 720) => Math.max(260, Math.min(most, innerWidth - 56));

/** @param {Caption} caption @param {unknown} drawing holds one `<svg class="chart">` */
export function figure({ title, summary, name, action, note }, drawing) {
  /** @param {Event} event */
  function save(event) {
    const whole = /** @type {Element} */ (event.currentTarget).closest("figure");
    const chart = /** @type {SVGSVGElement} */ (whole?.querySelector("svg.chart"));
    downloadSvg(name, chart, title, note);
  }
  return html`
    <figure>
      <div class="caption">
        <b>${title}</b>${action}${exportButton("SVG", t("parts.svg", { title }), save)}
      </div>
      ${drawing}
      <figcaption>${summary}</figcaption>
    </figure>
  `;
}
