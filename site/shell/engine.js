// Python, in a worker: starting it, calling it, and starting another when it dies.
import { Client, Lacking, lastLine } from "../python/client.js";
import { bytesOf, forgetAssets } from "./assets.js";
import { manifest } from "./manifest.js";
import { Refusal } from "./refusal.js";
import { redraw } from "./screen.js";

const SCRIPTS = ["runtime.js", "engine.worker.js"];
const PYTHON = ["wasm", "core", "python-base"];
const FIRST = [...SCRIPTS, ...PYTHON];

// A page is not told that its worker has died, so silence is the only sign. Each silence in a
// row earns three times the patience, in case this is only a very slow machine.
const PATIENCE_MS = 4000;
const MOST_SILENCES = 3;
const START_PATIENCE_MS = 60_000;
const PROGRESS_MS = 150;

/** The worker was replaced, or lacked a part. Nothing happened, so the call can be made again. */
export class Interrupted extends Error {}

export const engine = {
  /** @type {"loading" | "ready" | "failed"} */
  state: "loading",
  /** How much of Python has arrived, from 0 to 1. */
  arrived: 0,
  /** @type {Message | null} */
  failure: null,
  /** Changes when Python has lost its games, as a new worker has, and must be told them again. */
  generation: 0,
};

/** @type {Worker | null} */
let worker = null;
/** The parts of Python that have been fetched, for this worker and any later one.
 * @type {Map<string, ArrayBuffer>} */
const parts = new Map();
/** Parts that a call will need, and that wait for the start. @type {Set<string>} */
const foreseen = new Set();
let isStarted = false;
/** The call that last met silence, and how many times in a row it has. */
let suspect = "";
let silences = 0;
let bytesArrived = 0;
let isProgressDue = false;

const client = new Client({
  patience: () => PATIENCE_MS * 3 ** silences,
  onReady() {
    become("ready");
    for (const [part, zip] of parts) worker?.postMessage({ part, zip });
  },
  onReply(request) {
    if (request === suspect) silences = 0;
  },
  onCrash: crash,
  onSilence(request) {
    if (engine.state !== "ready") return fail("it never answered");
    suspect = request;
    if (++silences < MOST_SILENCES) return replaceWorker();
    silences = 0;
    crash("Python stopped answering");
  },
});

let onFirstReady = () => {};
/** @type {Promise<void>} */
export const firstReady = new Promise((resolve) => {
  onFirstReady = resolve;
});

/** Another frame's `call`, if it turns out that this one may use it. See borrow.js.
 * @type {Promise<((request: object) => Promise<Json>) | undefined> | null} */
let borrowed = null;

/** @param {typeof borrowed} theirs */
export function useInstead(theirs) {
  borrowed = theirs;
}

/** The one call. Made before Python is ready, it waits.
 * @param {{op?: string, game?: string, name?: string, [argument: string]: unknown}} request */
export async function call(request) {
  foresee(request.game, request.name);
  const theirs = borrowed && (await borrowed);
  if (theirs) return theirs(request);
  try {
    return await client.call(request);
  } catch (error) {
    if (!(error instanceof Lacking)) throw error;
    if (request.op === "act") engine.generation++; // the move may have been half made
    await Promise.all(error.parts.map(addPart));
    throw new Interrupted();
  }
}

/** @param {string} [game] @param {string} [name] of one of a presenter's functions */
const partsFor = (game, name = "play") =>
  manifest.python.needs[`${game}.${name.split(".")[0]}`] ?? [];

/** Whether Python could answer now, with nothing more to fetch. @param {string | undefined} game
 * @param {string} name */
export const isAtHand = (game, name) =>
  engine.state === "ready" && partsFor(game, name).every((part) => parts.has(part));

/** Fetch a presenter's Python while the rest is on its way, and not when a call finds it lacking.
 * @param {string} [game] @param {string} [name] of one of its functions */
export function foresee(game, name) {
  for (const part of partsFor(game, name)) {
    if (isStarted)
      addPart(part).catch(() => {}); // the call that needs it will say so
    else foreseen.add(part);
  }
}

/** For a view that runs visitors' code, and is about to need every part for its sandbox. */
export const needLibrary = () => Promise.all(manifest.python.parts.map(addPart));

/** @param {string} part */
async function addPart(part) {
  if (part === "base" || parts.has(part)) return;
  const zip = await bytesOf(`python-${part}`);
  if (parts.has(part)) return;
  parts.set(part, zip);
  if (engine.state === "ready") worker?.postMessage({ part, zip });
}

/** Do some calls, and do them again if the worker is lost on the way.
 * @template T @param {() => Promise<T>} work @returns {Promise<T>} */
export async function persist(work) {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
    }
  }
}

export async function start() {
  if (isStarted) return;
  isStarted = true;
  engine.failure = null;
  become("loading");
  if (typeof WebAssembly !== "object") return fail(new Refusal({ key: "engine.no_wasm" }));
  try {
    const arrivals = Object.fromEntries(FIRST.map((name) => [name, bytesOf(name, countArrival)]));
    for (const part of foreseen) addPart(part).catch(() => {});
    const launched = Promise.all(SCRIPTS.map((name) => arrivals[name])).then(launch);
    // These are unpacked and compiled while the worker is busy reading its own script.
    const deliveries = PYTHON.map(async (asset) => {
      const ready = asset === "wasm" ? arrivals.wasm.then(WebAssembly.compile) : arrivals[asset];
      const [target, content] = await Promise.all([launched, ready]);
      target.postMessage({ asset, content });
    });
    // Every download ends before a failure is told, so that none runs on into a retry.
    await Promise.allSettled([...Object.values(arrivals), launched, ...deliveries]);
    await Promise.all(deliveries);
    if (engine.state === "loading") client.allow(START_PATIENCE_MS);
  } catch (error) {
    fail(error);
  }
}

/** @param {ArrayBuffer[]} scripts */
function launch(scripts) {
  const url = URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));
  worker = new Worker(url);
  worker.onerror = (event) => crash(event.message ?? "the worker was refused");
  worker.addEventListener("message", () => URL.revokeObjectURL(url), { once: true });
  client.listen(worker);
  return worker;
}

/** @param {number} bytes */
function countArrival(bytes) {
  const total = FIRST.reduce((sum, name) => sum + (manifest.assets?.[name].size ?? 0), 0);
  bytesArrived += bytes;
  engine.arrived = Math.floor((bytesArrived / total) * 100) / 100;
  // On a quick line, drawing every step of the bar would hold up the unpacking.
  if (isProgressDue) return;
  isProgressDue = true;
  setTimeout(() => {
    isProgressDue = false;
    redraw();
  }, PROGRESS_MS);
}

/** The call in hand is given up, or it would crash the next worker too.
 * @param {string} detail */
function crash(detail) {
  if (engine.state !== "ready") return fail(detail);
  client.reject(new Error(detail), 1);
  replaceWorker();
}

function replaceWorker() {
  stopWorker();
  engine.generation++;
  client.reject(new Interrupted());
  start();
}

/** Calls go on waiting, so a move made before the failure is answered after a retry.
 * @param {unknown} error */
function fail(error) {
  stopWorker();
  forgetAssets();
  bytesArrived = engine.arrived = 0;
  const detail = lastLine(error);
  engine.failure =
    error instanceof Refusal ? error.reason : { key: "engine.crashed", params: { detail } };
  become("failed");
}

function stopWorker() {
  client.hangUp();
  worker?.terminate();
  worker = null;
  isStarted = false;
}

/** @param {typeof engine.state} state */
export function become(state) {
  engine.state = document.documentElement.dataset.engine = state;
  if (state === "ready") onFirstReady();
  redraw();
}
