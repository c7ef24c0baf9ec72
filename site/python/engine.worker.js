// The games' worker. It is sent Python in two parts, then requests for `outwit.web.call`.
import { addLibrary, tell } from "./serve.js";

/** @type {Record<string, (part: Json) => void>} */
const deliver = {};
/** @param {string} name @returns {Promise<Json>} */
const delivery = (name) =>
  new Promise((resolve) => {
    deliver[name] = resolve;
  });

/** @type {(request: string) => string} */
let call;

self.onmessage = ({ data }) => {
  if (data.asset) deliver[data.asset](data.part);
  else tell(self, "reply", () => call(data.request));
};

tell(self, "ready", async () => {
  const env = { OUTWIT_NO_EVENT_LOOP: "1" }; // see build/sitecustomize.py
  const python = await startPython({ wasm: delivery("wasm"), core: delivery("core"), env });
  call = python.pyimport("outwit.web").call;
  deliver.library = (zip) => addLibrary(python, zip);
  Object.assign(self, { python }); // for the console, and for the memory benchmark
  return "ready";
});
