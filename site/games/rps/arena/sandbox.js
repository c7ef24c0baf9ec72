// A Python for visitors' code: a worker, in a frame that has no origin and may reach no network.
import { packed, unpacked } from "../../../shell/assets.js";
import { Refusal } from "../../../shell/refusal.js";

const POLICY =
  "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; worker-src blob:";

// Our own work, such as starting or unzipping, gets this long. A bot's turn gets what it has left.
const PATIENCE_SECONDS = 60;
const GRACE_SECONDS = 1;

/** @typedef {[path: string, bytes: Bytes]} NamedBytes */
/** @typedef {{seat: number, round: number}} Turn The seat is -1 if it may be either. */

/** The worker died or had to be ended, in this turn. */
export class Lost extends Refusal {
  /** @param {Turn | null} turn @param {string | null} crash what was said, unless it fell silent */
  constructor(turn, crash) {
    const detail = crash?.trim().split("\n").at(-1)?.slice(0, 200);
    super(crash ? { key: "arena.crashed", params: { detail } } : { key: "arena.silent" });
    this.turn = turn;
    // Recursion that passes through C fills the browser's stack before Python's.
    const isOverflow = /call stack size|too much recursion/.test(crash ?? "");
    this.fault = isOverflow ? "recursion" : crash ? "crash" : "time";
  }
}

export class Sandbox {
  isAlive = true;
  isBusy = false;
  /** Whether a bot has had a turn in it. */
  isUsed = false;
  /** Settles when Python is ready, with what became of each wheel.
   * @type {Promise<{state: string, words: Message | null}[]>} */
  started;

  #frame = document.createElement("iframe");
  #line = new MessageChannel();
  #alarm = new MessageChannel();
  #watchdog = 0;
  /** @type {Turn | null} */
  #turn = null;
  /** @type {{resolve: (value: Json) => void, reject: (error: unknown) => void} | null} */
  #waiting = null;

  /** @param {NamedBytes[]} wheels @param {number} memory */
  constructor(wheels, memory) {
    this.wheels = wheels;
    this.#line.port1.onmessage = ({ data }) => this.#hear(data);
    this.started = this.#start(wheels, memory);
    this.started.catch(() => this.end());
  }

  /** One call at a time. Rejects with a `Refusal`, which is a `Lost` if the sandbox went with it.
   * @param {object} request @param {NamedBytes[]} [files] @returns {Promise<Json>} */
  async call(request, files = []) {
    this.isBusy = true;
    try {
      await this.started;
      return await this.#send({ request: JSON.stringify(request), files });
    } finally {
      this.isBusy = false;
    }
  }

  /** The last resort for a bot that ignores the alarm: the worker goes with its frame.
   * @param {string} [crash] */
  end(crash) {
    this.isAlive = false;
    this.#frame.remove();
    this.#line.port1.close();
    this.#alarm.port1.close();
    this.#settle()?.reject(new Lost(this.#turn, crash ?? null));
  }

  /** @param {NamedBytes[]} wheels @param {number} memory */
  async #start(wheels, memory) {
    const text = async (/** @type {string} */ name) => (await unpacked(name)).text();
    const [[launcher, ...scripts], [wasm, core, library], micropip] = await Promise.all([
      Promise.all(["arena.frame.js", "runtime.js", "arena.worker.js"].map(text)),
      Promise.all(["wasm", "core", "library"].map((name) => packed(name))),
      wheels.length ? packed("micropip") : null,
    ]);
    this.#alarm.port1.onmessage = ({ data }) => this.end(data);
    await this.#expectReply(() => {
      const parts = { wasm, core, library, memory };
      const ports = [this.#line.port2, this.#alarm.port2];
      this.#frame.onload = () =>
        this.#frame.contentWindow?.postMessage({ scripts, parts }, "*", ports);
      this.#frame.setAttribute("sandbox", "allow-scripts");
      Object.assign(this.#frame, { hidden: true, srcdoc: framePage(launcher) });
      document.body.append(this.#frame);
    });
    this.#alarm.port1.close(); // from here on, a stray error is some bot's own affair
    return micropip ? this.#send({ micropip, files: wheels }) : [];
  }

  /** @param {object} message */
  #send(message) {
    return this.#expectReply(() => this.#line.port1.postMessage(message));
  }

  /** @param {() => void} begin @returns {Promise<Json>} */
  #expectReply(begin) {
    return new Promise((resolve, reject) => {
      this.#turn = null;
      this.#waiting = { resolve, reject };
      if (!this.isAlive) return this.end();
      this.#allow(PATIENCE_SECONDS);
      begin();
    });
  }

  /** @param {Json} message */
  #hear({ turn, reply, crash }) {
    if (crash) return this.end(String(crash));
    if (turn) {
      this.isUsed = true;
      this.#turn = turn;
      return this.#allow(turn.seconds + GRACE_SECONDS);
    }
    const { value, refusal } = JSON.parse(reply);
    if (refusal) this.#settle()?.reject(new Refusal(refusal));
    else this.#settle()?.resolve(value);
  }

  /** @param {number} seconds */
  #allow(seconds) {
    clearTimeout(this.#watchdog);
    this.#watchdog = window.setTimeout(() => this.end(), seconds * 1000);
  }

  #settle() {
    clearTimeout(this.#watchdog);
    const waiting = this.#waiting;
    this.#waiting = null;
    return waiting;
  }
}

/** Built as a document, because in the one file this code stands inside a script tag itself.
 * @param {string} code */
function framePage(code) {
  const page = document.implementation.createHTMLDocument();
  const policy = { httpEquiv: "Content-Security-Policy", content: POLICY };
  page.head.append(
    Object.assign(page.createElement("meta"), policy),
    Object.assign(page.createElement("script"), { text: code }),
  );
  return page.documentElement.outerHTML;
}
