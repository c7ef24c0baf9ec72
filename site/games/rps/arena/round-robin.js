// Every pair of a class's bots, played once. It can be stopped, and go on where it left off.
import { isOutOfTime } from "./referee.js";

/** @typedef {import("./referee.js").Bot} Bot @typedef {import("./referee.js").Score} Score */

// One core is left for the page. Each sandbox holds a Python of its own, so they are few.
const SANDBOXES = Math.max(1, Math.min(4, (navigator.hardwareConcurrency || 2) - 1));
const MATCHES_A_SANDBOX = 30;
const RANKING_MS = 400;

export class RoundRobin {
  /** Two for each finished match. @type {Score[]} */
  scores = [];
  /** @type {Json[]} */
  standings = [];

  /** Pairs with no result yet. @type {Set<string[]>} */
  #unplayed;
  /** Bots that are known to get past round 1. @type {Set<string>} */
  #started = new Set();
  /** How often each bot has stuck in round 1. @type {Map<string, number>} */
  #stuck = new Map();
  /** Bots that have cost a sandbox, or a long wait. @type {Set<string>} */
  #suspects = new Set();

  /** @param {Bot[]} bots @param {{seed: number, pairs: string[][]}} plan */
  constructor(bots, { seed, pairs }) {
    this.bots = new Map(bots.map((bot) => [bot.name, bot]));
    this.seed = seed;
    this.total = pairs.length;
    this.#unplayed = new Set(pairs);
  }

  get played() {
    return this.total - this.#unplayed.size;
  }

  /** @param {string[]} names */
  pair(names) {
    return names.flatMap((name) => this.bots.get(name) ?? []);
  }

  /** @param {Stage} stage @param {() => import("./referee.js").Referee} hire */
  async play(stage, hire) {
    const waiting = new Set(this.#unplayed);
    let rankAt = 0;
    const work = async () => {
      const referee = hire();
      for (let names = this.#next(waiting); names; names = this.#next(waiting)) {
        const careful = names.some((name) => this.#suspects.has(name));
        const report =
          (await this.#walkover(stage, names)) ??
          (await referee.play(this.pair(names), this.seed, { detail: false, careful }));
        this.#note(names, report);
        stage.redraw();
        if (performance.now() < rankAt) continue;
        // Ranking a very large class is slow, so it gets a tenth of the time at most.
        const began = performance.now();
        rankAt = Number.POSITIVE_INFINITY;
        await this.#rank(stage);
        rankAt = performance.now() + Math.max(RANKING_MS, 10 * (performance.now() - began));
      }
    };
    const length = Math.min(SANDBOXES, Math.ceil(waiting.size / MATCHES_A_SANDBOX));
    try {
      await Promise.all(Array.from({ length }, work));
    } finally {
      await this.#rank(stage);
    }
  }

  /** A suspect's matches go last, so that one endless loop does not hold up the whole class.
   * @param {Set<string[]>} waiting */
  #next(waiting) {
    let [next] = waiting;
    for (const names of waiting) {
      if (names.some((name) => this.#suspects.has(name))) continue;
      next = names;
      break;
    }
    waiting.delete(next);
    return next;
  }

  /** A bot that has twice stuck in round 1 had seen nothing of its opponents, so others would
   * change nothing, and are spared the wait. @param {Stage} stage @param {string[]} names */
  #walkover(stage, names) {
    const isHopeless = (/** @type {string} */ name) =>
      (this.#stuck.get(name) ?? 0) >= 2 && !this.#started.has(name);
    const seats = [0, 1].filter((seat) => isHopeless(names[seat]));
    if (!seats.length) return null;
    return stage.ask("arena.forfeit", { names, seats, round: 1, fault: "time", detail: false });
  }

  /** @param {string[]} names @param {import("./referee.js").Report} report */
  #note(names, { scores, wasEnded }) {
    if (!this.#unplayed.delete(names)) return;
    this.scores.push(...scores);
    for (const { name, started, fault } of scores) {
      if ((fault && wasEnded) || isOutOfTime(fault)) this.#suspects.add(name);
      if (started) this.#started.add(name);
      else if (isOutOfTime(fault)) this.#stuck.set(name, (this.#stuck.get(name) ?? 0) + 1);
    }
  }

  /** @param {Stage} stage */
  async #rank(stage) {
    this.standings = await stage.ask("arena.standings", { scores: this.scores });
    stage.redraw();
  }
}
