// The games' worker. It is sent two packed assets, then requests for `outwit.web.call`.

/** @type {Record<string, (bytes: Bytes) => void>} */
const deliver = {};
/** @param {string} name @returns {Promise<Bytes>} */
const delivery = (name) =>
  new Promise((resolve) => {
    deliver[name] = resolve;
  });

/** @type {(request: string) => string} */
let call;

self.onmessage = ({ data }) => {
  if (data.asset) return deliver[data.asset](data.bytes);
  try {
    self.postMessage({ reply: call(data.request) });
  } catch (error) {
    self.postMessage({ crash: String(error) });
  }
};

startPython({ wasm: delivery("wasm"), core: delivery("core") })
  .then((python) => {
    call = python.pyimport("outwit.web").call;
    Object.assign(self, { python }); // for the console, and for the memory benchmark
    self.postMessage({ ready: true });
  })
  .catch((error) => self.postMessage({ crash: String(error) }));
