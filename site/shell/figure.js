// What every chart has: a title, a sentence that says the same, and a way to save it.
import { html, nothing } from "lit-html";
import { downloadSvg } from "./download.js";
import { icon } from "./icons.js";
import { csvButton } from "./parts.js";
import { t } from "./words.js";

/** @typedef {{title: string, summary: unknown, name: string, csv?: () => unknown[][]}} Caption */

/** The width to draw at, so that a chart's text keeps its size on a phone. */
export const chartWidth = (most = 720) => Math.max(260, Math.min(most, innerWidth - 56));

/** @param {Caption} caption @param {unknown} drawing holds one `<svg class="chart">` */
export function figure({ title, summary, name, csv }, drawing) {
  /** @param {Json} event */
  const save = (event) =>
    downloadSvg(name, title, event.currentTarget.closest("figure").querySelector("svg.chart"));
  return html`
    <figure>
      <div class="caption">
        <b>${title}</b>
        ${csv ? csvButton(name, csv) : nothing}
        <button class="quiet small" aria-label=${t("parts.svg", { title })} @click=${save}>
          ${icon("download")}SVG
        </button>
      </div>
      ${drawing}
      <figcaption>${summary}</figcaption>
    </figure>
  `;
}
