// The last step: fresh positions, each checked and explained.
import { html, nothing } from "lit-html";
import { icon } from "../../../shell/icons.js";
import { freshSeed } from "../../../shell/params.js";
import { statusLine } from "../../../shell/parts.js";
import { t } from "../../../shell/words.js";
import { sentences } from "../sentences.js";
import { columns } from "./columns.js";

const NO_MOVE = "x";

/** @typedef {NimBoard & {right: boolean | null, misere: boolean, says: Message[],
 *   table: NimColumns}} Puzzle */

/** One seed deals for two steps, so a new one outdates the moves of both. @param {Stage} stage */
export const dealAgain = (stage) =>
  stage.setParams({ seed: freshSeed(), mend: null, quiz: null, puzzle: null });

/** @param {import("./scene.js").Scene} scene */
export function quiz(scene) {
  const { stage, shown } = scene;
  const { puzzles } = /** @type {NimScene & {puzzles: Puzzle[]}} */ (shown);
  const asked = Number.parseInt(stage.params.puzzle, 10) || 1;
  const at = Math.max(0, Math.min(asked - 1, shown.moves.length, puzzles.length - 1));
  const puzzle = puzzles[at];
  const isOpen = puzzle.right === null;
  const isOver = !isOpen && at === puzzles.length - 1;
  const score = { right: puzzles.filter((each) => each.right).length, count: puzzles.length };
  const [verdict, ...reasons] = puzzle.says;

  function goOn() {
    if (isOpen) scene.play(NO_MOVE);
    else if (isOver) dealAgain(stage);
    else stage.setParams({ puzzle: at + 2 });
  }
  const label = isOpen ? "nim.why.quiz.none" : isOver ? "nim.why.quiz.more" : "nim.why.quiz.next";
  const moral = score.right === score.count ? "nim.why.quiz.perfect" : "nim.why.quiz.score";

  return html`
    <div class="marks">
      <span role="img" aria-label=${t("nim.why.quiz.progress", { number: at + 1, ...score })}>
        ${puzzles.map((each, index) => mark(each, index, index === at))}
      </span>
      <b class=${puzzle.misere ? "misere" : ""}>${t(puzzle.misere ? "nim.goal.coin_misere" : "nim.goal.coin_normal")}</b>
    </div>
    <div class="beside">${scene.coins(puzzle, isOpen)}${table(stage, puzzle)}</div>
    ${statusLine(isOpen ? t("nim.why.quiz.task") : html`${t(verdict)} <small>${sentences(reasons)}</small>`)}
    <div class="moral" aria-live="polite">${isOver ? html`<p class="note good">${t(moral, score)}</p>` : nothing}</div>
    <div class="row centred">
      <button class=${isOpen ? "" : "primary"} data-move @click=${goOn}>${t(label)}</button>
    </div>
  `;
}

/** @param {Puzzle} puzzle @param {number} index @param {boolean} isHere */
const mark = ({ right }, index, isHere) =>
  html`<i class="${right ? "right" : ""} ${isHere ? "here" : ""}">${
    right === null ? index + 1 : icon(right ? "check" : "close")
  }</i>`;

/** The bundles stay under a cover until they are asked for, or the answer is in.
 * @param {Stage} stage @param {Puzzle} puzzle */
function table(stage, { right, table }) {
  const isCovered = right === null && stage.params.peek !== "1";
  /** The button goes, so the focus moves to what it showed. @param {Json} event */
  const peek = (event) => {
    event.currentTarget.parentElement.focus({ preventScroll: true });
    stage.setParams({ peek: 1 });
  };
  return html`<div class=${isCovered ? "covered" : ""} tabindex="-1">
    ${columns(table)}
    ${isCovered ? html`<button @click=${peek}>${t("nim.why.quiz.peek")}</button>` : nothing}
  </div>`;
}
