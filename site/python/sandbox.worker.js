// The worker in which visitors' code runs. See outwit/web/sandboxed.

import { fairClock } from "./clock.js";
import { tell } from "./serve.js";

const PAGE_BYTES = 65_536;
const SIGALRM = 14;
const SNOOZE_MS = 100;
const HEARTBEAT_MS = 100;

performance.now = fairClock(performance.now.bind(performance)); // Python's own clocks read it too

let deadline = Number.POSITIVE_INFINITY;
/** The page counts by the wall clock, so while there is time left it is told again how much.
 * @type {{at: number, beat: (seconds: number) => void} | null} */
let heart = null;

// Python polls this for signals. It is meant to be memory shared with the page, which a static
// host cannot grant, but an object that reads the clock does as well. The polling matters too:
// WebKit cannot end a worker that never leaves WebAssembly.
const alarmClock = {
  get 0() {
    const now = performance.now();
    if (now < deadline) {
      if (heart && now > heart.at) heart.beat((deadline - now) / 1000);
      return 0;
    }
    [deadline, heart] = [now + SNOOZE_MS, null];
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

/** Afterwards the installers go to the back, in case one of the wheels is `packaging` itself.
 * @param {import("pyodide").PyodideAPI} python @param {ArrayBuffer[]} installers
 * @param {() => Promise<string>} install */
async function withInstallers(python, installers, install) {
  for (const wheel of installers) {
    python.unpackArchive(wheel, "zip", { extractDir: "/lib/pip" });
  }
  python.runPython(
    "import sys; sys.path[:0] = ['/lib/pip/micropip/_vendored/packaging/src', '/lib/pip']",
  );
  const fates = await install();
  python.runPython(`
sys.path.append(sys.path.pop(0))
for name in [name for name in sys.modules if name.partition(".")[0] == "packaging"]:
    del sys.modules[name]`);
  return fates;
}

/** @param {MessagePort} port
 * @param {import("../shell/assets.js").WholePython & {installers: ArrayBuffer[], wheels: NamedBytes[]}} given */
async function start(port, { wasm, core, parts, installers, wheels }) {
  // Some programs pick from a set, whose order would otherwise change from run to run.
  const env = { PYTHONHASHSEED: "0" };
  const { python } = await startPython({ wasm: WebAssembly.compile(wasm), core, parts, env });
  limitMemory(python.pyimport("outwit.sandbox.limits").MAX_MEMORY);
  python.setStdin({ stdin: () => null });
  python.setStdout({ write: (bytes) => bytes.length });
  python.setStderr({ write: (bytes) => bytes.length });

  /** @param {number} seconds @param {boolean} alarm @param {string} turn */
  function announce(seconds, alarm, turn) {
    const now = performance.now();
    deadline = alarm ? now + seconds * 1000 : Number.POSITIVE_INFINITY;
    heart = alarm ? { at: now + HEARTBEAT_MS, beat: (left) => announce(left, true, turn) } : null;
    port.postMessage({ turn, seconds });
  }
  const sandboxed = python.pyimport("outwit.web.sandboxed");
  sandboxed.listen(announce, SIGALRM);
  python.setInterruptBuffer(/** @type {Int32Array} */ (/** @type {unknown} */ (alarmClock)));

  port.onmessage = ({ data: { request, files } }) =>
    tell(port, "reply", () => {
      const given = files && python.toPy(files);
      const reply = sandboxed.call(request, given);
      [deadline, heart] = [Number.POSITIVE_INFINITY, null];
      given?.destroy();
      return reply;
    });
  if (!wheels.length) return "[]";
  return withInstallers(python, installers, () => sandboxed.install(python.toPy(wheels)));
}

self.onmessage = ({ data, ports: [port] }) => {
  self.onmessage = null;
  tell(port, "ready", () => start(port, data));
};
