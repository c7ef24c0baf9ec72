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
 * @param {string} name without its ending @param {SVGSVGElement} chart @param {string} title */
export function downloadSvg(name, chart, title, note = "") {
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
  frame(copy, title, note, getComputedStyle(chart).color);
  const text = new XMLSerializer().serializeToString(copy).replace(/<!--.*?-->/g, "");
  download(`${name}.svg`, text, "image/svg+xml");
}

/** Give a chart the title and the margin that the page gave it, and a note beneath.
 * @param {SVGSVGElement} chart @param {string} title @param {string} note @param {string} ink */
function frame(chart, title, note, ink) {
  const { width, height } = chart.viewBox.baseVal;
  const lines = note.match(new RegExp(`\\S.{0,${Math.floor(width / 7)}}(?=\\s|$)|\\S+`, "g")) ?? [];
  const box = { x: -12, y: -40, width: width + 24, height: height + 52 + lines.length * 16 };
  /** @param {Element | null} element @param {object} attributes */
  const set = (element, attributes) => {
    for (const [name, value] of Object.entries(attributes)) element?.setAttribute(name, value);
  };
  /** @param {string} text @param {object} attributes */
  const write = (text, attributes) => {
    const element = chart.appendChild(document.createElementNS(chart.namespaceURI, "text"));
    element.textContent = text;
    set(element, attributes);
  };
  write(title, { y: -16, fill: ink, "font-size": 14, "font-weight": 700 });
  for (const [at, line] of lines.entries()) write(line, { y: height + 16 * (at + 1) });
  set(chart.querySelector(".paper"), box);
  set(chart, { viewBox: Object.values(box).join(" "), width: box.width });
}
