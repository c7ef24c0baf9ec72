// What a game's view is given: a place, with the game in play.
import { manifest } from "./manifest.js";
import { Place } from "./place.js";
import { holdsAnswers } from "./progress.js";
import { warn } from "./screen.js";

/**
 * @typedef {object} View
 * @property {(stage: Stage<Json>) => () => unknown} mount
 * @property {string[]} [keys] the keys of the address that hold this view's own state
 * @property {Record<string, string[]>} [dependents] for a story: each key that says what it is
 *   about, such as a seed, and the keys that another value of it outdates
 * @property {import("./figures.js").Figures} [figures] in Play, the board if it names none
 * @property {boolean} [usesGame] whether a link to this Why or Lab must carry the game too
 * @property {(params: Params, opening: Json) => Json} [sketch] a board for an address with
 *   options, to show until Python answers
 */

/** @template R @extends {Place<R>} */
export class Stage extends Place {
  #live;
  #view;
  #restart;

  /**
   * @param {import("./address.js").Address} address @param {Omit<View, "mount">} view
   * @param {import("./live-game.js").LiveGame} live
   * @param {{restart: (options: Params) => Promise<boolean>,
   *   onParams: (params: Params, changed: string[]) => void}} router
   */
  constructor(address, view, live, { restart, onParams }) {
    super(address, live, onParams);
    this.live = this.#live = live;
    this.#view = view;
    this.#restart = restart;
  }

  /** What the presenter's `play.view` last returned, or a sketch of it until `ready`.
   * @returns {R["play.view" & keyof R]} */
  get view() {
    return this.#live.view;
  }

  get ready() {
    return this.#live.ready;
  }

  /** Whether a move is still waiting for its answer. */
  get busy() {
    return this.#live.pending > (this.ready ? 0 : 1);
  }

  /** The game in play: a new object whenever another is opened. Null until `ready`. */
  get record() {
    return this.#live.record;
  }

  /** The game's options, spelt as in an address. */
  get options() {
    return this.#live.record?.options ?? manifest.games[this.#live.game].defaults;
  }

  /** Make a move. A refusal is shown, and gives `null`.
   * @template {keyof R & string} N
   * @param {N} name @returns {Promise<{result: R[N]} | null>} */
  async act(name, args = {}) {
    if (this.ready) warn(null);
    try {
      return { result: await this.#live.act(name, args) };
    } catch (error) {
      if (!this.signal.aborted) warn(error);
      return null;
    }
  }

  /** Start a new game with these options changed. A refusal is shown, and gives `false`.
   * @param {Params} [changes] */
  restart(changes = {}) {
    return this.#restart({ ...this.options, ...changes });
  }

  clearParams() {
    this.setParams(
      Object.fromEntries(
        [...(this.#view.keys ?? []), ...Object.keys(this.params)].map((key) => [key, null]),
      ),
    );
  }

  /** Whether a story's address holds more than a place in it. */
  get hasProgress() {
    return holdsAnswers(this.#view, this.params);
  }
}
