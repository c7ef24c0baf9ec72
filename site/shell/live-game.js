// One game as the page holds it: its record, and the latest view of it that Python drew.
import { call, engine, persist } from "./engine.js";
import { keepGame, keptGame, tidy } from "./kept-games.js";
import { manifest } from "./manifest.js";
import { redraw } from "./screen.js";
import { newId } from "./storage.js";

// Saving takes longer as a game grows, so it waits until the reply has been drawn.
const SAVE_DELAY_MS = 250;

/** Python has one seat a game. This says who is in it, and in which worker.
 * @type {Map<string, {live: LiveGame, generation: number}>} */
const seats = new Map();

export class LiveGame {
  /** @type {GameRecord | null} */
  record = null;
  /** @type {Json} */
  view = null;
  /** Names this game in storage and in the browser's history. */
  id = "";
  /** Whether `view` is Python's answer, and not a sketch drawn while waiting for it. */
  ready = false;
  /** How many moves and openings await their answer. */
  pending = 0;
  /** Changes whenever the game does. */
  revision = 0;
  onRenamed = () => {};

  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #isKept;
  #isChanged = false;
  #saveTimer = 0;
  /** When this tab last saved the game, or 0 if the stored copy is not this tab's. */
  #saved = 0;

  /** @param {string} game @param {{isKept?: boolean}} [how] whether it joins the kept games */
  constructor(game, { isKept = true } = {}) {
    this.game = game;
    this.#isKept = isKept;
  }

  /** Whether it is the game that the builder drew, with no move waiting. */
  get isUnplayed() {
    return this.view === manifest.games[this.game].opening && this.pending <= 1;
  }

  /** Start a game from the keys of an address, or from a record. A refusal keeps the old game.
   * @param {{params?: Params, record?: GameRecord}} source */
  open({ params = {}, record }) {
    return this.#inTurn(async () => {
      await this.#replace({ params, record }, newId(), 0);
      // Options and links are worth keeping; a game that was only looked at is not.
      if (record || Object.keys(params).length) this.#changed();
    });
  }

  /** Go on with a kept game. Unless it is this tab's own, a copy is played.
   * @param {import("./kept-games.js").Kept} kept @param {boolean} isOwn */
  resume({ id, record, saved }, isOwn) {
    return this.#inTurn(() => this.#replace({ params: {}, record }, id, isOwn ? saved : -1));
  }

  /** @param {string} name @param {object} args @returns {Promise<Json>} the action's result */
  act(name, args) {
    return this.#inTurn(async () => {
      const reply = await this.#call({ op: "act", name, args });
      const record = /** @type {GameRecord} */ (this.record);
      record.events.length = reply.kept;
      for (const event of reply.new) record.events.push(event);
      record.cursor = reply.cursor;
      this.view = reply.view;
      this.#changed();
      return reply.result;
    });
  }

  /** Ask Python something, after any moves already made. @param {object} request */
  ask(request) {
    return this.#after(() => this.#call(request));
  }

  /** Resolves when every move made so far has its answer. */
  settled() {
    return this.#after(async () => {});
  }

  save() {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = 0;
    if (!this.record || !this.#isKept) return;
    const kept = keptGame(this.game, this.id);
    const isOurs = kept?.saved === this.#saved;
    // If another tab has tidied ours away or played on in it, ours is saved again beside it.
    if (!this.#isChanged && (isOurs || this.#saved <= 0)) return;
    if (kept && !isOurs) {
      this.id = newId();
      this.onRenamed();
    }
    const saved = this.#isChanged ? Math.max(Date.now(), this.#saved + 1) : this.#saved;
    const { id, record, view } = this;
    const newest = { id, saved, record, view, build: manifest.build };
    if (keepGame(newest) && !isOurs) tidy(newest);
    this.#saved = saved;
    this.#isChanged = false;
  }

  #sit() {
    seats.set(this.game, { live: this, generation: engine.generation });
  }

  #changed() {
    this.#isChanged = true;
    this.#saveTimer ||= window.setTimeout(() => this.save(), SAVE_DELAY_MS);
  }

  /** @param {object} source @param {string} id @param {number} saved */
  async #replace(source, id, saved) {
    const reply = await persist(() => call({ op: "open", game: this.game, ...source }));
    this.save();
    Object.assign(this, reply, { id, ready: true });
    this.#sit();
    this.#saved = saved;
    this.#isChanged = false;
  }

  /** A call that needs the game, which the worker lacks if it is new or has seated another.
   * @param {object} request */
  async #call(request) {
    if (!this.record) await this.#replace({ params: {} }, newId(), 0);
    return persist(async () => {
      const seat = seats.get(this.game);
      if (seat?.live !== this || seat.generation !== engine.generation) {
        await call({ op: "open", game: this.game, params: {}, record: this.record });
        this.#sit();
      }
      return call({ game: this.game, ...request });
    });
  }

  /** @template T @param {() => Promise<T>} work */
  #after(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** @template T @param {() => Promise<T>} change */
  #inTurn(change) {
    this.pending++;
    redraw();
    return this.#after(async () => {
      try {
        return await change();
      } finally {
        this.pending--;
        this.revision++;
        redraw();
      }
    });
  }
}

export const liveGames = new Map(
  Object.keys(manifest.games).map((game) => [game, new LiveGame(game)]),
);

export function saveAll() {
  for (const live of liveGames.values()) live.save();
}
addEventListener("pagehide", saveAll);
document.addEventListener("visibilitychange", saveAll);
