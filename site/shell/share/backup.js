// All that this browser keeps, as one file.
import { download } from "../download.js";
import { Refusal } from "../refusal.js";
import { isWork, names, newId, readText, writeText } from "../storage.js";

const FORMAT = "outwit-storage";
const VERSION = 1;
// Several times what any browser lets a site store.
const MOST_MEGABYTES = 200;

export function saveEverything() {
  const entries = Object.fromEntries(names().map((name) => [name, readText(name)]));
  const text = JSON.stringify({ format: FORMAT, version: VERSION, entries }, null, 1);
  download("outwit-everything.json", `${text}\n`, "application/json");
}

/** The format is named first, so a large file need not be read to tell. @param {File} file */
export const isBackup = async (file) => (await file.slice(0, 200).text()).includes(`"${FORMAT}"`);

/** @param {File} file @returns {Promise<[string, string][]>} */
async function entriesOf(file) {
  if (file.size > MOST_MEGABYTES * 1e6) {
    throw new Refusal({ key: "keep.too_big", params: { megabytes: MOST_MEGABYTES } });
  }
  const damaged = new Refusal({ key: "keep.damaged" });
  const { version, entries } = await new Response(file).json().catch(() => Promise.reject(damaged));
  if (version > VERSION) throw new Refusal({ key: "keep.newer", params: { version } });
  const pairs = Object.entries(entries ?? {});
  if (version !== VERSION || pairs.some(([, text]) => typeof text !== "string")) throw damaged;
  return pairs;
}

/** Add a file's entries to what is kept. Where work has changed since, both versions stay.
 * @param {File} file @returns {Promise<number>} how many were new */
export async function restoreEverything(file) {
  const news = (await entriesOf(file)).filter(
    ([name, text]) => !names(name).some((kept) => readText(kept) === text),
  );
  for (const [name, text] of news) {
    const clashes = isWork(name) && readText(name) !== null;
    writeText(clashes ? `${name}~${newId()}` : name, text);
  }
  return news.length;
}
