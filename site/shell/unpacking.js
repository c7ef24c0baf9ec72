// The two ways in which an asset is packed. A cut or damaged one fails its checksum.

/** Takes packed bytes as they arrive. `end` gives the whole, unpacked.
 * @typedef {{write: (chunk: Uint8Array) => void, end: () => Promise<ArrayBuffer>, drop: () => void}} Unpacker */

/** @returns {Unpacker} */
export function gzip() {
  /** @type {Uint8Array[]} */
  const chunks = [];
  return {
    write: (chunk) => chunks.push(chunk),
    end() {
      const packed = new ReadableStream({
        pull: (stream) => (chunks.length ? stream.enqueue(chunks.shift()) : stream.close()),
      });
      return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    },
    drop() {},
  };
}

/** It is slower, so it keeps pace with the download, in a worker that leaves the board free.
 * @param {ArrayBuffer} script @returns {Unpacker} */
export function xz(script) {
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const worker = new Worker(url);
  /** The bytes, or why there are none. @type {Promise<ArrayBuffer | string>} */
  const outcome = new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = (event) => resolve(event.message ?? "the worker was refused");
  });
  const drop = () => {
    worker.terminate();
    URL.revokeObjectURL(url);
  };
  async function end() {
    worker.postMessage(null);
    const bytes = await outcome;
    drop();
    if (typeof bytes === "string") throw new Error(bytes);
    return bytes;
  }
  return { write: (chunk) => worker.postMessage(chunk), end, drop };
}
