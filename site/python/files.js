// Files that the visitor drops or picks.
import { html } from "lit-html";
import { createRef, ref } from "lit-html/directives/ref.js";
import { Refusal } from "../shell/refusal.js";
import { redraw, warn } from "../shell/screen.js";
import { limits } from "./code-view.js";

const MOST_FILES = 2000;

/** @typedef {[path: string, file: File]} NamedFile */

export const isWheel = (/** @type {NamedFile} */ [path]) => /\.whl$/i.test(path);
export const isZip = (/** @type {NamedFile} */ [path]) => /\.zip$/i.test(path);

/** @param {FileList | null} list @returns {NamedFile[]} */
const named = (list) => [...(list ?? [])].map((file) => [file.name, file]);

/** Takes files from a picker, whose `input` the view must draw, and from a drop. A file dropped
 * beside the view would open in its place, so the whole page takes it.
 * @param {AbortSignal} signal @param {(files: NamedFile[]) => void} take */
export function fileTaker(signal, take) {
  /** @type {import("lit-html/directives/ref.js").Ref<HTMLInputElement>} */
  const picker = createRef();
  /** @param {Event & {target: HTMLInputElement}} event */
  function picked({ target }) {
    if (target.files?.length) take(named(target.files));
    target.value = ""; // so that the same file can be picked again
  }
  /** @param {DragEvent} event */
  function drag(event) {
    const transfer = event.dataTransfer;
    if (!transfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") dropped(transfer).then(take).catch(warn);
    if (taker.isDragging !== (event.type === "dragover")) redraw();
    taker.isDragging = event.type === "dragover";
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, drag, { signal });
  }
  const taker = {
    isDragging: false,
    input: html`<input type="file" multiple hidden ${ref(picker)} @change=${picked}>`,
    /** @param {string} accept */
    pick: (accept) => picker.value && Object.assign(picker.value, { accept }).click(),
  };
  return taker;
}

/** What was dropped, with the files in any folder. @param {DataTransfer} transfer */
async function dropped(transfer) {
  const waiting = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!waiting.some((entry) => entry.isDirectory)) return named(transfer.files);
  /** @type {NamedFile[]} */
  const files = [];
  for (const entry of waiting) {
    if (entry.name.startsWith(".")) continue;
    if (entry.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      files.push([entry.fullPath, await new Promise(file.file.bind(file))]);
    } else waiting.push(...(await inside(/** @type {FileSystemDirectoryEntry} */ (entry))));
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
    throw new Refusal({ key: "sandbox.too_many_files", params: { limit: MOST_FILES } });
  }
}

/** Each file is read to one byte past its limit, which is enough for Python to refuse it.
 * @param {NamedFile[]} files @returns {Promise<NamedBytes[]>} */
export function contents(files) {
  checkCount(files);
  return Promise.all(
    files.map(async (each) => {
      const [path, file] = each;
      const limit = isZip(each) || isWheel(each) ? limits.file : limits.source;
      try {
        return [path, new Uint8Array(await file.slice(0, limit + 1).arrayBuffer())];
      } catch {
        throw new Refusal({ key: "sandbox.file.unreadable", params: { file: path } });
      }
    }),
  );
}

/** The scripts among these files, and a note on each that was left out.
 * @param {import("./job.js").Lease} lease @param {NamedFile[]} files */
export const readScripts = async (lease, files) =>
  lease.call("files.read", {}, await contents(files));
