// Files that the visitor drops or picks.
import { Refusal } from "../../../shell/refusal.js";

const MOST_FILES = 2000;

/** @typedef {[path: string, file: File]} NamedFile */

export const isWheel = (/** @type {NamedFile} */ [path]) => /\.whl$/i.test(path);
export const isZip = (/** @type {NamedFile} */ [path]) => /\.zip$/i.test(path);

/** @param {FileList | null} list @returns {NamedFile[]} */
export const named = (list) => [...(list ?? [])].map((file) => [file.name, file]);

/** What was dropped, with the files in any folder. @param {DataTransfer} transfer */
export async function dropped(transfer) {
  const waiting = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!waiting.some((entry) => entry.isDirectory)) return named(transfer.files);
  /** @type {NamedFile[]} */
  const files = [];
  for (const entry of /** @type {Json[]} */ (waiting)) {
    if (entry.name.startsWith(".")) continue;
    if (entry.isFile) files.push([entry.fullPath, await new Promise(entry.file.bind(entry))]);
    else waiting.push(...(await inside(entry)));
    checkCount(waiting);
  }
  return files.sort(([a], [b]) => a.localeCompare(b));
}

/** A browser lists a folder in batches. @param {FileSystemDirectoryEntry} folder */
async function inside(folder) {
  const reader = folder.createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  for (;;) {
    const batch = await new Promise(reader.readEntries.bind(reader));
    if (!batch.length) return entries;
    entries.push(...batch);
    checkCount(entries);
  }
}

/** @param {unknown[]} files */
function checkCount(files) {
  if (files.length > MOST_FILES) {
    throw new Refusal({ key: "arena.too_many_files", params: { limit: MOST_FILES } });
  }
}

/** Each file is read to one byte past its limit, which is enough for Python to refuse it.
 * @param {NamedFile[]} files @param {import("./referee.js").About} about
 * @returns {Promise<import("./sandbox.js").NamedBytes[]>} */
export function contents(files, { limits }) {
  checkCount(files);
  return Promise.all(
    files.map(async (each) => {
      const [path, file] = each;
      const limit = isZip(each) || isWheel(each) ? limits.file : limits.source;
      try {
        return [path, new Uint8Array(await file.slice(0, limit + 1).arrayBuffer())];
      } catch {
        throw new Refusal({ key: "arena.file.unreadable", params: { file: path } });
      }
    }),
  );
}
