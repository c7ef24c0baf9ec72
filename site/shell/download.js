// Handing the visitor a file.
import { call, persist } from "./engine.js";
import { language } from "./words.js";

/** @param {string} name @param {BlobPart} content @param {string} type */
export function download(name, content, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Python writes the CSV, for a spreadsheet that is set to the page's language.
 * @param {string} name without its ending @param {unknown[][]} rows */
export async function downloadCsv(name, rows) {
  download(
    `${name}.csv`,
    await persist(() => call({ op: "csv", rows, lang: language })),
    "text/csv",
  );
}

const PAINT = /^(fill|stroke|font-(family|size|weight)$|opacity|text-anchor|dominant-baseline)/;

/** A chart that stands alone: what the page's style sheet painted is written into it.
 * @param {string} name without its ending @param {string} title @param {SVGSVGElement} chart */
export function downloadSvg(name, title, chart) {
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
  frame(copy, title, getComputedStyle(chart).color);
  const text = new XMLSerializer().serializeToString(copy).replace(/<!--.*?-->/g, "");
  download(`${name}.svg`, text, "image/svg+xml");
}

/** Give a chart the title and the margin that the page gave it.
 * @param {SVGSVGElement} chart @param {string} title @param {string} ink */
function frame(chart, title, ink) {
  const inner = chart.viewBox.baseVal;
  const box = { x: -12, y: -40, width: inner.width + 24, height: inner.height + 52 };
  const heading = chart.appendChild(document.createElementNS(chart.namespaceURI, "text"));
  heading.textContent = title;
  /** @param {Element | null} element @param {object} attributes */
  const set = (element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element?.setAttribute(name, value);
  };
  set(heading, { y: -16, fill: ink, "font-size": 14, "font-weight": 700 });
  set(chart.querySelector(".paper"), box);
  set(chart, { viewBox: Object.values(box).join(" "), width: box.width });
}
