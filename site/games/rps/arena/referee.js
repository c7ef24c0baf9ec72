// Keeps sandboxes at hand, and sees a match through to a result whatever its bots do.
import { redraw, warn } from "../../../shell/screen.js";
import { Lost, Sandbox } from "./sandbox.js";

/**
 * @typedef {import("./sandbox.js").NamedBytes} NamedBytes
 * @typedef {{name: string, source: string | null}} Bot With no source, it is built in.
 * @typedef {{name: string, opponent: string, lead: number, margin: number, interval: number[],
 *   verdict: string, fault: Message | null, line: number | null, started: boolean}} Score
 * @typedef {{scores: Score[], throws: string[], points: number[], leads: number[],
 *   tally: Record<string, number>, printed: {text: string, cut: boolean} | null,
 *   wasEnded?: boolean}} Report
 * @typedef {{ladder: Bot[], rounds: number,
 *   limits: {bots: number, source: number, file: number, memory: number}}} About
 * @typedef {{stage: Stage, about: About}} Arena
 */

/** @type {NamedBytes[]} */
let wheels = [];
/** A started Python that nobody is using, so that Run need not wait for one.
 * @type {Sandbox | null} */
let spare = null;

/** @param {About} about */
export function warmUp({ limits }) {
  if (!spare?.isAlive) spare = new Sandbox(wheels, limits.memory);
  return spare;
}

export function coolDown() {
  spare?.end();
  spare = null;
}

/** From now on, every sandbox has these wheels. @param {NamedBytes[]} files */
export function useWheels(files) {
  wheels = files;
  coolDown();
}

/** @param {Json} fault */
export const isOutOfTime = (fault) => fault?.params?.cause?.key === "arena.fault.time";

/** The sole use of one sandbox, which is replaced whenever it is lost. */
export class Referee {
  /** @type {Sandbox | null} */
  #sandbox = null;
  #arena;
  #signal;

  /** @param {Arena} arena @param {AbortSignal} signal ends whatever is running */
  constructor(arena, signal) {
    this.#arena = arena;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.release());
  }

  get sandbox() {
    this.#signal.throwIfAborted();
    if (!this.#sandbox?.isAlive) [this.#sandbox, spare] = [warmUp(this.#arena.about), null];
    return this.#sandbox;
  }

  /** Only a sandbox that no bot has been in is passed on, so that every run starts clean. */
  release() {
    const sandbox = this.#sandbox;
    this.#sandbox = null;
    const isClean = sandbox?.wheels === wheels && !sandbox.isUsed && !sandbox.isBusy;
    if (isClean && !spare && !this.#arena.stage.signal.aborted) spare = sandbox;
    else sandbox?.end();
  }

  /** A careful match announces every turn, which is slower, so that a stuck bot is known at once.
   * @param {Bot[]} bots @param {number} seed
   * @param {{detail?: boolean, careful?: boolean}} [options] @returns {Promise<Report>} */
  async play(bots, seed, { detail = true, careful = false } = {}) {
    const { sandbox } = this;
    const wasUsed = sandbox.isUsed;
    try {
      return await sandbox.call({ op: "match", bots, seed, careful, detail });
    } catch (error) {
      if (!(error instanceof Lost) || !(error.turn || wasUsed)) throw error;
      // A crash may be the doing of a bot in an earlier match, so it must happen again in a new one.
      const isClear = error.turn && error.turn.seat >= 0 && !(error.fault === "crash" && wasUsed);
      if (!isClear) return this.play(bots, seed, { detail, careful: true });
      const names = bots.map(({ name }) => name);
      return this.forfeit(names, error, detail);
    }
  }

  /** @param {string[]} names @param {Lost} lost @param {boolean} detail @returns {Promise<Report>} */
  async forfeit(names, { turn, fault }, detail) {
    const args = { names, seats: [turn?.seat], round: turn?.round, fault, detail };
    const report = await this.#arena.stage.ask("arena.forfeit", args);
    this.#signal.throwIfAborted();
    return { ...report, wasEnded: true };
  }
}

/** @typedef {(hire: () => Referee, signal: AbortSignal) => Promise<unknown>} Work */

/** Work that a button starts and stops. It stops too when it is started again, or its view goes. */
export class Job {
  /** @type {AbortController | null} */
  #current = null;
  #queue = Promise.resolve();

  get isRunning() {
    return this.#current !== null;
  }

  /** Settles when all that was queued is done. */
  get settled() {
    return this.#queue;
  }

  /** @param {Arena} arena @param {Work} work */
  async start(arena, work) {
    const { stage, about } = arena;
    if (stage.signal.aborted) return;
    this.stop();
    const run = new AbortController();
    const { signal } = run;
    this.#current = run;
    stage.signal.addEventListener("abort", this.stop, { signal });
    warn(null);
    try {
      await work(() => new Referee(arena, signal), signal);
    } catch (error) {
      if (!signal.aborted) warn(error);
    }
    if (this.#current === run) this.stop();
    if (!this.isRunning && !stage.signal.aborted) warmUp(about);
  }

  /** Start when the work before is done, rather than in its place.
   * @param {Arena} arena @param {Work} work */
  queue(arena, work) {
    this.#queue = this.#queue.then(() => this.start(arena, work));
  }

  stop = () => {
    this.#current?.abort();
    this.#current = null;
    redraw();
  };
}
