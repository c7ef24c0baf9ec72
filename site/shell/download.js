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
