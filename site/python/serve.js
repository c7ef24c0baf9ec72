// A worker's end of the line to the page: see client.js.

/** Send the page what Python gives, or else why it could not.
 * @param {{postMessage: (news: import("./client.js").News) => void}} port
 * @param {"ready" | "reply"} kind @param {() => string | Promise<string>} work */
export async function tell(port, kind, work) {
  try {
    port.postMessage({ [kind]: await work() });
  } catch (error) {
    port.postMessage({ crash: String(error) });
  }
}
