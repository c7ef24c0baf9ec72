// A question put to Python, and as much of its answer as there is so far.
import { builtAnswer } from "./built.js";
import { call, foresee, isAtHand, persist } from "./engine.js";
import { reasonFor } from "./refusal.js";
import { redraw } from "./screen.js";

let lastJob = 0;

/** Ask, and keep long work going a slice at a time. If the worker is lost, it starts over.
 * @param {import("./place.js").Asker} asker @param {string} name @param {object} args
 * @param {(progress: Json) => boolean} [goOn] told of progress; says whether to go on
 * @returns {Promise<{done: boolean, answer?: Json}>} */
export async function ask(asker, name, args, goOn = () => true) {
  if (!isAtHand(asker.game, name)) {
    foresee(asker.game, name);
    const built = await builtAnswer(asker, name, args);
    if (built) return { done: true, answer: built.answer };
  }
  const job = ++lastJob;
  return persist(async () => {
    let reply = await asker.ask({ op: "ask", name, args, job });
    while (!reply.done && goOn(reply.progress)) reply = await call({ op: "step", job });
    if (!reply.done) await call({ op: "stop", job });
    return reply;
  });
}

/** @template T */
export class Answer {
  /** The latest whole answer. It stays while a newer question is pending or was refused.
   * @type {T | undefined} */
  value;
  /** What long work last yielded. @type {Json} */
  progress;
  /** Why the latest question was refused. @type {Message | null} */
  refusal = null;
  pending = false;
  stopped = false;

  #key = "";
  /** @type {object} */
  #args = {};
  #asked = 0;
  #isWorking = false;
  #asker;
  #name;

  /** @param {import("./place.js").Asker} asker @param {string} name */
  constructor(asker, name) {
    this.#asker = asker;
    this.#name = name;
  }

  /** @param {object} args @param {number} revision */
  want(args, revision) {
    const key = JSON.stringify([args, revision]);
    if (key === this.#key) return;
    this.#key = key;
    this.#args = args;
    this.#begin();
  }

  stop = () => {
    if (!this.pending) return;
    this.#asked++;
    this.pending = false;
    this.stopped = true;
    redraw();
  };

  again = () => {
    this.#begin();
    redraw();
  };

  #begin() {
    this.#asked++;
    Object.assign(this, { pending: true, stopped: false, progress: undefined });
    if (!this.#isWorking) this.#work();
  }

  /** One question at a time, and always the latest, so a dragged slider builds no backlog. */
  async #work() {
    this.#isWorking = true;
    while (this.pending) {
      const asked = this.#asked;
      const isWanted = () => asked === this.#asked;
      try {
        const { done, answer } = await ask(this.#asker, this.#name, this.#args, (progress) => {
          if (isWanted() && progress !== null) {
            Object.assign(this, { progress, refusal: null });
            requestAnimationFrame(redrawOnceAFrame);
          }
          return isWanted();
        });
        if (done) this.value = answer;
        if (isWanted()) Object.assign(this, { refusal: null, pending: false });
      } catch (error) {
        if (isWanted()) Object.assign(this, { refusal: reasonFor(error), pending: false });
      }
      redraw();
    }
    this.#isWorking = false;
  }
}

let lastFrame = 0;

/** @param {number} frame */
function redrawOnceAFrame(frame) {
  if (frame !== lastFrame) redraw();
  lastFrame = frame;
}
