// The worker in which visitors' code runs. See outwit/web/rps/_arena_worker.py.
import { inflate, prepare } from "../../../shell/inflate.js";

const PAGE_BYTES = 65_536;
const SIGALRM = 14;
const SNOOZE_MS = 100;

let deadline = Number.POSITIVE_INFINITY;

// Python polls this for signals. It is meant to be memory shared with the page, which a static
// host cannot grant, but an object that reads the clock does as well. The polling matters too:
// WebKit cannot end a worker that never leaves WebAssembly.
const alarmClock = {
  get 0() {
    if (performance.now() < deadline) return 0;
    deadline = performance.now() + SNOOZE_MS;
    return SIGALRM;
  },
  set 0(_) {},
};

/** Past the limit Python gets a MemoryError, where the browser would end the whole tab.
 * @param {number} most */
function limitMemory(most) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > most) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
}

/** @param {MessagePort} port @param {Json} parts */
async function serve(port, { wasm, core, library, memory }) {
  limitMemory(memory);
  // Some bots pick from a set, whose order would otherwise change from run to run.
  const env = { PYTHONHASHSEED: "0" };
  const parts = { wasm: await prepare.wasm(wasm), core: await prepare.core(core) };
  const python = await startPython({ ...parts, library, env });
  python.setStdin({ stdin: () => null });
  python.setStdout({ write: (bytes) => bytes.length });
  python.setStderr({ write: (bytes) => bytes.length });
  /** @param {number} seat @param {number} round @param {number} seconds */
  function announce(seat, round, seconds) {
    deadline = seat < 0 ? Number.POSITIVE_INFINITY : performance.now() + seconds * 1000;
    port.postMessage({ turn: { seat, round, seconds } });
  }
  const worker = python.pyimport("outwit.web.rps._arena_worker").Worker(announce, SIGALRM);
  python.setInterruptBuffer(/** @type {Json} */ (alarmClock));

  /** @param {Bytes} micropip @param {unknown} wheels */
  async function install(micropip, wheels) {
    python.unpackArchive(await inflate(micropip).arrayBuffer(), "zip", { extractDir: "/lib/pip" });
    python.runPython("import sys; sys.path.insert(0, '/lib/pip')");
    return worker.install(wheels);
  }

  port.onmessage = async ({ data: { request, files, micropip } }) => {
    deadline = Number.POSITIVE_INFINITY;
    try {
      const given = python.toPy(files);
      const reply = micropip ? await install(micropip, given) : worker.call(request, given);
      given.destroy();
      port.postMessage({ reply });
    } catch (error) {
      port.postMessage({ crash: String(error) });
    }
  };
  port.postMessage({ reply: "{}" });
}

self.onmessage = ({ data, ports: [port] }) => {
  self.onmessage = null;
  serve(port, data).catch((error) => port.postMessage({ crash: String(error) }));
};
