// One step of the story as it now stands, and the pieces that steps are made of.
import { html, nothing } from "lit-html";
import { icon } from "../../../shell/icons.js";
import { choice, refusalLine, statusLine } from "../../../shell/parts.js";
import { t } from "../../../shell/words.js";
import { letter } from "../board/runs.js";
import { board } from "../board.js";
import { columns } from "./columns.js";
import { seedOf } from "./seed.js";

const DEALT = ["mend", "quiz"];

export class Scene {
  /** A step's moves stand in the address under its name: `copy=b3,a1`.
   * @param {Stage} stage @param {string} name */
  constructor(stage, name) {
    this.stage = stage;
    this.name = name;
    const args = {
      step: name,
      moves: stage.params[name] ?? "",
      seed: DEALT.includes(name) ? seedOf(stage) : "0",
    };
    this.answer = stage.answer("why.scene", args, { slot: name });
    this.shown = this.answer.refusal ? undefined : this.answer.value;
    this.isDone = Boolean(this.shown?.done);
    this.guessed = stage.params[`${name}-guess`];
  }

  /** A move follows those that were drawn, so a second tap on the same drawing repeats nothing.
   * @param {string} move */
  play(move) {
    this.stage.setParams({ [this.name]: [...this.shown.moves, move].join() });
  }

  /** @param {Json} [position] @param {boolean} [isOpen] */
  coins(position = this.shown, isOpen = true) {
    const { sizes, heaps, latest } = position;
    /** @param {{row: number, size: number}} move */
    const onMove = ({ row, size }) => this.play(letter(row).toLowerCase() + size);
    return board({ sizes, heaps, latest, onMove: isOpen ? onMove : null });
  }

  coinsAndTable() {
    return html`<div class="beside">${this.coins()}${columns(this.shown.table)}</div>`;
  }

  /** @param {{loose?: boolean, parity?: boolean}} how */
  tappable(how) {
    return columns(this.shown.table, {
      ...how,
      onTap: (row, size) => this.play(letter(row).toLowerCase() + size),
    });
  }

  /** Something to do, what came of it, and a way to start over.
   * @param {unknown} toy @param {unknown} [more] */
  playing(toy, more = nothing) {
    const says = this.shown.says.map((/** @type {Message} */ sentence) => t(sentence)).join(" ");
    return html`${toy}${statusLine(says || t(`nim.why.${this.name}.task`))}
      <div class="row centred">${this.#again()}${more}</div>`;
  }

  /** @param {string[]} options */
  guess(options) {
    return html`<div class="guess">${choice(
      t(`nim.why.${this.name}.ask`),
      options.map((option) => [option, t(`nim.why.${this.name}.guess.${option}`)]),
      this.guessed,
      (option) => this.stage.setParams({ [`${this.name}-guess`]: option }),
    )}</div>`;
  }

  /** What the step has shown, once it is done. */
  moral(key = `nim.why.${this.name}.after`) {
    return html`<div aria-live="polite">${this.isDone ? html`<p class="note good">${t(key)}</p>` : nothing}</div>`;
  }

  waiting() {
    const { refusal } = this.answer;
    if (!refusal) return html`<div class="well waiting"></div>`;
    const reset = () => this.stage.setParams({ [this.name]: null, seed: null });
    return html`${refusalLine(refusal)}<div class="row centred">${this.#again(reset)}</div>`;
  }

  #again(reset = () => this.stage.setParams({ [this.name]: null })) {
    return html`<button class="quiet" @click=${reset}>${icon("undo")}${t("nim.why.again")}</button>`;
  }
}
