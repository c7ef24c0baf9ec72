// What every page is given: its keys of the address, and questions for Python.
// A page exports `mount(place)`, which returns a function that draws.
import { Answer, ask } from "./answer.js";
import { call } from "./engine.js";
import { redraw, warn } from "./screen.js";

/**
 * @typedef {object} Page a page that is not one of a game's three tabs
 * @property {(place: Place<Json>) => () => unknown} mount
 * @property {() => string} [title] read at each drawing
 * @property {boolean} [isShared] whether the frame gives it a heading, with Share
 * @property {string} [presenter] the package of outwit.web that answers it, if not its own name
 * @property {import("./figures.js").Figures} [figures]
 * @property {string[]} [words] more parts of the catalogue that it says
 */

/** @typedef {{ask: (request: object) => Promise<Json>, revision: number, game?: string,
 *   isUnplayed?: boolean}} Asker */

/** Asks a presenter that has no game in play. @param {string} game @returns {Asker} */
export const presenter = (game) => ({
  game,
  ask: (request) => call({ game, ...request }),
  revision: 0,
});

/** @template R what each of its presenters replies, by name: see a game's replies.d.ts */
export class Place {
  /** The page's own keys of the address. @type {Params} */
  params;
  /** A result that is worth sending to a friend: a line that spoils nothing, and the address
   * that it dares them to. Share offers it first. @type {{line: string, hash: string} | null} */
  dare = null;
  /** What Share links to, if no link could open this view as it is.
   * @type {{label: string, keys: Params} | null} */
  sharedAs = null;
  /** The game on this page, if it has one. @type {import("./live-game.js").LiveGame | undefined} */
  live;
  redraw = redraw;
  warn = warn;

  #asker;
  #onParams;
  #leaving = new AbortController();
  /** @type {Map<string, Answer<Json>>} */
  #answers = new Map();
  /** @type {Set<string>} */
  #wanted = new Set();

  /** @param {import("./address.js").Address} address @param {Asker} asker
   * @param {(params: Params, changed: string[]) => void} onParams */
  constructor({ page, tab, params }, asker, onParams) {
    this.page = page;
    this.tab = tab;
    this.params = params;
    this.#asker = asker;
    this.#onParams = onParams;
  }

  /** Aborts when the page is left. */
  get signal() {
    return this.#leaving.signal;
  }

  /** Whether the last drawing is waiting for an answer. */
  get isAsking() {
    return [...this.#answers.values()].some(({ pending }) => pending);
  }

  /** Ask once. Rejects with a `Refusal`.
   * @template {keyof R & string} N @param {N} name @returns {Promise<R[N]>} */
  async ask(name, args = {}) {
    return (await ask(this.#asker, name, args)).answer;
  }

  /** Call this while drawing. It asks when the arguments change, or the game if `live`, and
   * draws again as the answer comes. Work that a drawing no longer calls for is stopped.
   * @template {keyof R & string} N
   * @param {N} name @param {object} [args] @param {{live?: boolean, slot?: string}} [how]
   * @returns {Answer<R[N]>} */
  answer(name, args = {}, { live = false, slot = name } = {}) {
    const answer = this.#answers.get(slot) ?? new Answer(this.#asker, name);
    this.#answers.set(slot, answer);
    this.#wanted.add(slot);
    answer.want(args, live ? this.#asker.revision : 0);
    return answer;
  }

  /** Change the page's own keys, in the address too. `null` removes one.
   * @param {Record<string, string | number | null>} changes */
  setParams(changes) {
    const pairs = Object.entries({ ...this.params, ...changes });
    this.params = Object.fromEntries(
      pairs.filter(([, value]) => value !== null).map(([key, value]) => [key, String(value)]),
    );
    this.#onParams(this.params, Object.keys(changes));
    redraw();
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

  /** @param {() => unknown} draw */
  drawing(draw) {
    this.#wanted.clear();
    const drawing = draw();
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
