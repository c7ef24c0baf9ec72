// Handing the visitor a file.
import { call, persist } from "./engine.js";

/** @param {string} name @param {BlobPart} content @param {string} type */
export function download(name, content, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Python writes the CSV, as it does for the terminal, so text stays text in both.
 * @param {string} name without its ending @param {unknown[][]} rows */
export async function downloadCsv(name, rows) {
  download(`${name}.csv`, await persist(() => call({ op: "csv", rows })), "text/csv");
}

const PAINT = /^(fill|stroke|font-(family|size|weight)$|opacity|text-anchor|dominant-baseline)/;

/** A chart that stands alone: what the page's style sheet painted is written into it.
 * @param {string} name without its ending @param {SVGSVGElement} chart */
export function downloadSvg(name, chart) {
  const copy = /** @type {SVGSVGElement} */ (chart.cloneNode(true));
  const [originals, copies] = [chart, copy].map((svg) => [svg, ...svg.querySelectorAll("*")]);
  const properties = [...getComputedStyle(chart)].filter((property) => PAINT.test(property));
  originals.forEach((element, at) => {
    const [own, inherited] = [element, element.parentElement ?? element].map((each) =>
      getComputedStyle(each),
    );
    for (const property of properties) {
      const value = own.getPropertyValue(property);
      if (at === 0 || value !== inherited.getPropertyValue(property)) {
        copies[at].setAttribute(property, value);
      }
    }
  });
  const text = new XMLSerializer().serializeToString(copy).replace(/<!--.*?-->/g, "");
  download(`${name}.svg`, text, "image/svg+xml");
}
