// The games' worker. It is sent what Python starts with, then further parts and requests.
import { tell } from "./serve.js";

/** @type {Record<string, (content: Json) => void>} */
const deliver = {};
/** @param {string} name @returns {Promise<Json>} */
const delivery = (name) =>
  new Promise((resolve) => {
    deliver[name] = resolve;
  });

/** @type {(request: string) => string} */
let call;
/** @type {(name: string, zip: ArrayBuffer) => void} */
let addPart;

self.onmessage = ({ data }) => {
  if (data.asset) deliver[data.asset](data.content);
  else if (data.part) addPart(data.part, data.zip);
  else tell(self, "reply", () => call(data.request));
};

tell(self, "ready", async () => {
  const env = { OUTWIT_NO_EVENT_LOOP: "1" }; // see build/sitecustomize.py
  const [wasm, core, base] = ["wasm", "core", "python-base"].map(delivery);
  const started = await startPython({ wasm, core, parts: { base }, env });
  const { python } = started;
  [call, addPart] = [python.pyimport("outwit.web._parts").call, started.addPart];
  Object.assign(self, { python }); // for the console, and for the memory benchmark
  return "ready";
});
