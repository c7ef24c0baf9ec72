// A worker's end of the line to the page: see client.js.

/** Add what the games do not need: see build/bytecode.py.
 * @param {import("pyodide").PyodideAPI} python @param {ArrayBuffer} zip */
export function addLibrary(python, zip) {
  python.FS.writeFile("/lib/library.zip", new Uint8Array(zip), { canOwn: true });
  python.pyimport("outwit.web._library").add("/lib/library.zip");
}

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
