// Python, in a worker: starting it, calling it, and starting another when it dies.
import { Client, lastLine } from "../python/client.js";
import { forgetAssets, packed, unpacked } from "./assets.js";
import { prepare } from "./inflate.js";
import { manifest } from "./manifest.js";
import { Refusal } from "./refusal.js";
import { redraw } from "./screen.js";

const PARTS = ["runtime.js", "engine.worker.js", "wasm", "core"];

// A page is not told that its worker has died, so silence is the only sign. Each silence in a
// row earns three times the patience, in case this is only a very slow machine.
const PATIENCE_MS = 4000;
const MOST_SILENCES = 3;
const START_PATIENCE_MS = 60_000;
// A new worker needs the page's thread for a moment, and would wait behind the unpacking.
const LAUNCH_MS = 30;

/** The worker was replaced before it answered. Nothing happened, so the call can be made again. */
export class Interrupted extends Error {}

export const engine = {
  /** @type {"loading" | "ready" | "failed"} */
  state: "loading",
  /** How much of Python has arrived, from 0 to 1. */
  arrived: 0,
  /** @type {Message | null} */
  failure: null,
  /** Counts the workers lost. A new one knows no game until it is told again. */
  generation: 0,
};

/** @type {Worker | null} */
let worker = null;
/** What `needLibrary` fetched, for this worker and any later one. @type {ArrayBuffer | null} */
let library = null;
let isStarted = false;
/** The call that last met silence, and how many times in a row it has. */
let suspect = "";
let silences = 0;
let bytesArrived = 0;

const client = new Client({
  patience: () => PATIENCE_MS * 3 ** silences,
  onReady() {
    become("ready");
    sendLibrary();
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

/** The one call. Made before Python is ready, it waits. @param {object} request */
export const call = (request) => client.call(request);

/** Calls made after this may import what the games do not need: see build/bytecode.py. */
export async function needLibrary() {
  const zip = library ?? (await (await unpacked("library")).arrayBuffer());
  if (library) return;
  library = zip;
  if (engine.state === "ready") sendLibrary();
}

function sendLibrary() {
  if (library) worker?.postMessage({ asset: "library", part: library });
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
    const [, , wasm, core] = PARTS.map((name) => packed(name, countArrival));
    const scripts = PARTS.slice(0, 2).map(async (name) => (await unpacked(name)).arrayBuffer());
    const launched = Promise.all(scripts).then(launch);
    // The page unpacks and compiles these while the worker is busy reading its own script.
    const deliveries = Object.entries({ wasm, core }).map(async ([asset, arrival]) => {
      const [target, bytes] = await Promise.all([launched, arrival]);
      const part = await prepare[/** @type {keyof typeof prepare} */ (asset)](bytes);
      target.postMessage({ asset, part }, part instanceof ArrayBuffer ? [part] : []);
    });
    // Every download ends before a failure is told, so that none runs on into a retry.
    await Promise.allSettled([wasm, core, ...deliveries]);
    await Promise.all(deliveries);
    if (engine.state === "loading") client.allow(START_PATIENCE_MS);
  } catch (error) {
    fail(error);
  }
}

/** @param {ArrayBuffer[]} scripts */
async function launch(scripts) {
  const url = URL.createObjectURL(new Blob(scripts, { type: "text/javascript" }));
  const launched = new Worker(url);
  worker = launched;
  worker.onerror = (event) => crash(event.message ?? "the worker was refused");
  worker.addEventListener("message", () => URL.revokeObjectURL(url), { once: true });
  client.listen(worker);
  await new Promise((resolve) => setTimeout(resolve, LAUNCH_MS));
  return launched;
}

/** @param {number} bytes */
function countArrival(bytes) {
  const total = PARTS.reduce((sum, name) => sum + (manifest.assets?.[name].size ?? 0), 0);
  bytesArrived += bytes;
  const share = Math.floor((bytesArrived / total) * 50) / 50;
  if (share === engine.arrived) return;
  engine.arrived = share;
  redraw();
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
function become(state) {
  engine.state = document.documentElement.dataset.engine = state;
  redraw();
}
