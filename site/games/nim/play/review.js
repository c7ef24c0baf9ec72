// A finished game, move by move, each with its verdict.
import { html } from "lit-html";
import { icon } from "../../../shell/icons.js";
import { t } from "../../../shell/words.js";
import { tone } from "../board/runs.js";
import { button } from "./button.js";

/**
 * @typedef {import("../board/runs.js").Run} Run
 * @typedef {{party: string, heaps: Run[], move: Run, kind: string, words: Message[],
 *   better: Run | null}} Step
 */

export class Review {
  /** The move on show, once one has been chosen. @type {number | undefined} */
  #at;
  #stage;
  #close;

  /** @param {Stage} stage @param {() => void} close */
  constructor(stage, close) {
    this.#stage = stage;
    this.#close = close;
  }

  /** Nothing until Python has judged the moves.
   * @param {import("../play.js").View} game @returns {import("../play.js").Scene | undefined} */
  scene({ sizes, pins }) {
    /** @type {{steps: Step[], decisive: number} | undefined} */
    const review = this.#stage.answer("play.review").value;
    if (!review) return undefined;
    const { steps, decisive } = review;
    const at = this.#at ?? decisive;
    const { party, heaps, move, kind, words, better } = steps[at];
    /** @type {import("../board/runs.js").Mark[]} */
    const marks = [{ ...move, kind: tone(party) }];
    if (better) marks.push({ ...better, kind: "hint" });
    /** @param {number} step */
    const goTo = (step) => () => {
      this.#at = step;
      this.#stage.redraw();
    };
    const isLast = at === steps.length - 1;

    return {
      position: { sizes, heaps, pins, marks },
      says: html`<b class=${kind}>${t("nim.review.move", { number: at + 1, count: steps.length })}</b>`,
      advice: words,
      controls: [
        button(icon("back"), goTo(at - 1), { name: t("nim.review.earlier"), isOff: at === 0 }),
        button(icon("next"), goTo(at + 1), { name: t("nim.review.later"), isOff: isLast }),
        button(icon("close"), this.#close, { name: t("nim.review.close") }),
        button(t("nim.review.play_on"), () => this.#stage.act("play.play_from", { turn: at }), {
          isPrimary: true,
        }),
      ],
    };
  }
}
