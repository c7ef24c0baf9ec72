// Carries matches between the sandboxes and Python's `Tournament`, which decides everything.
import { Lost } from "../../../python/sandbox.js";

/** @typedef {import("../../../python/job.js").Lease} Lease */

// One core is left for the page. Each sandbox holds a Python of its own, so they are few.
const SANDBOXES = Math.max(1, Math.min(4, (navigator.hardwareConcurrency || 2) - 1));
const MATCHES_A_SANDBOX = 30;
const RANKING_MS = 400;

/** See a match through to a result, whatever its bots do.
 * @param {Arena["stage"]} stage @param {Lease} lease
 * @param {{bots: Bot[], seed: number, fixture?: Fixture, detail?: boolean}} match */
export async function playMatch(stage, lease, { bots, seed, detail = true, ...given }) {
  let { fixture = { names: bots.map(({ name }) => name), careful: true } } = given;
  const sources = fixture.names.map((name) => bots.find((bot) => bot.name === name)?.source);
  for (;;) {
    const { started, isUsed } = lease.sandbox;
    await started;
    try {
      return await lease.call("bots.match", { fixture, sources, seed, detail });
    } catch (error) {
      if (!(error instanceof Lost)) throw error;
      const loss = { kind: error.kind, seat: null, round: 1, ...error.turn, was_used: isUsed };
      const next = await stage.ask("arena.after", { fixture, loss, detail });
      lease.signal.throwIfAborted();
      if (next.report) return next.report;
      fixture = next.fixture;
    }
  }
}

/** It can be stopped, and go on where it left off. */
export class RoundRobin {
  /** @type {Bot[]} */
  bots = [];
  total = Number.POSITIVE_INFINITY;
  /** Two for each finished match. @type {MatchScore[]} */
  scores = [];
  /** @type {Standing[]} */
  standings = [];
  #rankAt = 0;

  /** @param {Script[]} scripts @param {boolean} withLadder @param {number} seed */
  constructor(scripts, withLadder, seed) {
    this.scripts = scripts;
    this.withLadder = withLadder;
    this.seed = seed;
  }

  get played() {
    return this.scores.length / 2;
  }

  /** @param {Arena["stage"]} stage @param {() => Lease} lease @param {AbortSignal} signal */
  async play(stage, lease, signal) {
    let told = await this.#begin(stage);
    const length = Math.min(SANDBOXES, Math.ceil((this.total - this.played) / MATCHES_A_SANDBOX));
    const idle = Array.from({ length }, lease);
    /** @type {Set<Promise<void>>} */
    const running = new Set();

    /** @param {Fixture} fixture @param {Lease} taken */
    const start = (fixture, taken) => {
      const { bots, seed } = this;
      const match = playMatch(stage, taken, { bots, seed, fixture, detail: false }).then(
        (report) => {
          this.scores.push(...report.scores);
          running.delete(match);
          idle.push(taken);
          stage.redraw();
        },
      );
      match.catch(() => {}); // it stays in `running`, where its error is met
      running.add(match);
    };

    try {
      while (this.played < this.total) {
        signal.throwIfAborted();
        const scores = this.scores.slice(told);
        told += scores.length;
        const fixtures = await stage.ask("arena.advance", { scores, idle: idle.length });
        for (const fixture of fixtures ?? []) start(fixture, /** @type {Lease} */ (idle.pop()));
        if (scores.length && performance.now() > this.#rankAt) await this.#rank(stage);
        if (!fixtures) told = await Promise.all(running).then(() => this.#begin(stage));
        else if (told === this.scores.length) await Promise.race(running);
      }
    } finally {
      await this.#rank(stage);
    }
  }

  /** Tell Python of the tournament so far, and give how many scores that was.
   * @param {Arena["stage"]} stage */
  async #begin(stage) {
    const { scripts, scores } = this;
    const args = { paths: scripts.map(({ path }) => path), with_ladder: this.withLadder, scores };
    const { bots, total } = await stage.ask("arena.begin", args);
    this.bots = bots.map(({ name, source }, at) => ({
      name,
      source: scripts[at]?.source ?? source,
    }));
    this.total = total;
    return scores.length;
  }

  /** Ranking a very large class is slow, so it gets a tenth of the time at most.
   * @param {Arena["stage"]} stage */
  async #rank(stage) {
    const began = performance.now();
    this.standings = await stage.ask("arena.standings", { scores: this.scores });
    this.#rankAt = performance.now() + Math.max(RANKING_MS, 10 * (performance.now() - began));
    stage.redraw();
  }
}
