// The games' worker. It is sent Python in two parts, then requests for `outwit.web.call`.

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
  if (data.asset) return deliver[data.asset](data.part);
  try {
    self.postMessage({ reply: call(data.request) });
  } catch (error) {
    self.postMessage({ crash: String(error) });
  }
};

const env = { OUTWIT_NO_EVENT_LOOP: "1" }; // see build/sitecustomize.py

startPython({ wasm: delivery("wasm"), core: delivery("core"), env })
  .then((python) => {
    call = python.pyimport("outwit.web").call;
    Object.assign(self, { python }); // for the console, and for the memory benchmark
    self.postMessage({ ready: true });
  })
  .catch((error) => self.postMessage({ crash: String(error) }));
