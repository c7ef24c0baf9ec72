// Gzipped assets by name: fetched on the hosted site, read from inert tags in the one file.
import { inflate } from "./inflate.js";
import { manifest } from "./manifest.js";
import { Refusal } from "./refusal.js";

const SILENCE_MS = 30_000;

/** @type {Map<string, Promise<Bytes>>} */
const kept = new Map();

/** An asset, still gzipped. Rejects with a refusal that says what went wrong.
 * @param {string} name @param {(bytes: number) => void} [onArrival] */
export function packed(name, onArrival) {
  let bytes = kept.get(name);
  if (!bytes) {
    const listed = manifest.assets?.[name];
    bytes = listed ? download(listed, onArrival) : fromPage(name);
    kept.set(name, bytes);
    bytes.catch(() => kept.delete(name));
  }
  return bytes;
}

/** An asset to read with `.text()`, `.json()` or `.arrayBuffer()`.
 * @param {string} name */
export const unpacked = async (name) =>
  inflate(await packed(name), name === "wasm" ? "application/wasm" : undefined);

/** @param {string} name */
export const bytesOf = async (name) => (await unpacked(name)).arrayBuffer();

/** @typedef {{wasm: ArrayBuffer, core: ArrayBuffer, parts: Record<string, ArrayBuffer>}} WholePython */

/** Python with every part, for visitors' code, which may import anything.
 * @returns {Promise<WholePython>} */
export async function wholePython() {
  const names = manifest.python.parts;
  const assets = ["wasm", "core", ...names.map((name) => `python-${name}`)];
  const [wasm, core, ...zips] = await Promise.all(assets.map(bytesOf));
  return { wasm, core, parts: Object.fromEntries(names.map((name, at) => [name, zips[at]])) };
}

/** Lets a retry fetch afresh what arrived whole but damaged. */
export const forgetAssets = () => kept.clear();

/** @param {{path: string, size: number}} asset @param {(bytes: number) => void} [onArrival] */
async function download({ path, size }, onArrival) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), SILENCE_MS);
  const bytes = new Uint8Array(size);
  let filled = 0;
  try {
    const response = await fetch(path, { signal: stall.signal });
    if (!response.ok || !response.body) {
      throw new Refusal({ key: "asset.missing", params: { path, status: response.status } });
    }
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      bytes.set(part.value, filled);
      filled += part.value.length;
      onArrival?.(part.value.length);
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), SILENCE_MS);
    }
    if (filled < size) throw new RangeError("cut off");
    return bytes;
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal({ key: "asset.failed" });
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} name */
async function fromPage(name) {
  const tag = () => document.getElementById(`asset-${name}`);
  // A tag is whole only once the parser has gone past it.
  if (!tag()?.nextElementSibling && document.readyState === "loading") {
    await new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  }
  if (!tag()?.nextElementSibling) throw new Refusal({ key: "asset.file_cut_off" });
  const text = atob(tag()?.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}
