// Answering other frames from this page's Python. Each keeps its own games: see outwit.web.
import { call, engine, Interrupted, start } from "./engine.js";
import { manifest } from "./manifest.js";
import { Refusal } from "./refusal.js";
import { drawWith } from "./screen.js";

/** How the engine stands, and the outcome of the call with this `id`, if there is one.
 * @typedef {Pick<typeof engine, "state" | "arrived" | "generation"> &
 *   {id?: number, value?: Json, refusal?: Message, fault?: string, isLost?: boolean}} News */

let guests = 0;

/** @param {unknown} error */
function told(error) {
  if (error instanceof Interrupted) return { isLost: true };
  return error instanceof Refusal ? { refusal: error.reason } : { fault: String(error) };
}

/** @param {Window} frame @returns {() => void} tells it how the engine stands */
export function lendTo(frame) {
  const { port1: port, port2 } = new MessageChannel();
  const guest = ++guests;
  const tell = (outcome = {}) => {
    const { state, arrived, generation } = engine;
    port.postMessage({ state, arrived, generation, ...outcome });
  };
  port.onmessage = ({ data: { id, request, generation } }) => {
    // It has yet to hear that its game went with the last worker.
    if (generation !== engine.generation) return tell({ id, isLost: true });
    call({ ...JSON.parse(request), guest }).then(
      (value) => tell({ id, value }),
      (error) => tell({ id, ...told(error) }),
    );
  };
  frame.postMessage({ outwitPython: manifest.build }, "*", [port2]);
  tell();
  return tell;
}

/** Be a post's hidden frame, and answer those of its frames that its script names. */
export function lendToPost() {
  /** @type {(() => void)[]} */
  const tellers = [];
  drawWith(() => {
    for (const tell of tellers) tell();
  });
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || !Number.isInteger(data?.outwitLend)) return;
    start();
    tellers.push(lendTo(parent[data.outwitLend]));
  });
  parent.postMessage({ outwitLender: true }, "*");
}
