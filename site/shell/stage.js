// All that a view is given. A view exports `mount(stage)`, which returns a function that draws.
import { Answer, ask } from "./answer.js";
import { manifest } from "./manifest.js";
import { holdsAnswers } from "./progress.js";
import { redraw, warn } from "./screen.js";

/**
 * @typedef {object} View
 * @property {(stage: Stage<Json>) => () => unknown} mount
 * @property {string[]} [keys] the keys of the address that hold this view's own state
 * @property {Record<string, string[]>} [dependents] for a story: each key that says what it is
 *   about, such as a seed, and the keys that another value of it outdates
 * @property {boolean} [usesGame] whether a link to this Why or Lab must carry the game too
 * @property {(params: Params, opening: Json) => Json} [sketch] a board for an address with
 *   options, to show until Python answers
 */

/** @template R what each of the game's presenters replies, by its name: see its replies.d.ts */
export class Stage {
  /** The view's own keys of the address. @type {Params} */
  params;
  redraw = redraw;
  warn = warn;

  #live;
  #router;
  #view;
  #draw;
  #leaving = new AbortController();
  /** @type {Map<string, Answer<Json>>} */
  #answers = new Map();
  /** @type {Set<string>} */
  #wanted = new Set();

  /**
   * @param {View} view @param {import("./live-game.js").LiveGame} live @param {Params} params
   * @param {{restart: (options: Params) => Promise<boolean>,
   *   onParams: (params: Params, changed: string[]) => void}} router
   */
  constructor(view, live, params, router) {
    this.params = params;
    this.#live = live;
    this.#router = router;
    this.#view = view;
    this.#draw = view.mount(this);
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

  /** Aborts when the view is left. */
  get signal() {
    return this.#leaving.signal;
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
    return this.#router.restart({ ...this.options, ...changes });
  }

  /** Ask once. Rejects with a `Refusal`.
   * @template {keyof R & string} N @param {N} name @returns {Promise<R[N]>} */
  async ask(name, args = {}) {
    return (await ask(this.#live, name, args)).answer;
  }

  /** Call this while drawing. It asks when the arguments change, or the game if `live`, and
   * draws again as the answer comes. Work that a drawing no longer calls for is stopped.
   * @template {keyof R & string} N
   * @param {N} name @param {object} [args] @param {{live?: boolean, slot?: string}} [how]
   * @returns {Answer<R[N]>} */
  answer(name, args = {}, { live = false, slot = name } = {}) {
    const answer = this.#answers.get(slot) ?? new Answer(this.#live, name);
    this.#answers.set(slot, answer);
    this.#wanted.add(slot);
    answer.want(args, live ? this.#live.revision : 0);
    return answer;
  }

  /** Change the view's own keys, in the address too. `null` removes one.
   * @param {Record<string, string | number | null>} changes */
  setParams(changes) {
    const pairs = Object.entries({ ...this.params, ...changes });
    this.params = Object.fromEntries(
      pairs.filter(([, value]) => value !== null).map(([key, value]) => [key, String(value)]),
    );
    this.#router.onParams(this.params, Object.keys(changes));
    redraw();
  }

  clearParams() {
    this.setParams(Object.fromEntries((this.#view.keys ?? []).map((key) => [key, null])));
  }

  /** Whether a story's address holds more than a place in it. */
  get hasProgress() {
    return holdsAnswers(this.#view, this.params);
  }

  /** Shortcuts, in lower case. Held keys, and typing in a field, are not passed on.
   * @param {(key: string, event: KeyboardEvent) => void} handle */
  onKey(handle) {
    /** @param {KeyboardEvent} event */
    const listen = (event) => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const typing = "input:not([type=radio], [type=checkbox], [type=range]), textarea, select";
      const target = /** @type {Element} */ (event.target);
      if (target.closest(`${typing}, dialog, [contenteditable]`)) return;
      handle(event.key.toLowerCase(), event);
    };
    document.addEventListener("keydown", listen, { signal: this.signal });
  }

  draw() {
    this.#wanted.clear();
    const drawing = this.#draw();
    this.#dropUnwanted();
    return drawing;
  }

  leave() {
    this.#leaving.abort();
    this.#wanted.clear();
    this.#dropUnwanted();
  }

  #dropUnwanted() {
    for (const [slot, answer] of this.#answers) {
      if (this.#wanted.has(slot)) continue;
      answer.stop();
      this.#answers.delete(slot);
    }
  }
}
