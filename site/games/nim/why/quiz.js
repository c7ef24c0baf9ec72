// The last step: fresh positions, each checked and explained.
import { html, nothing } from "lit-html";
import { icon } from "../../../shell/icons.js";
import { statusLine } from "../../../shell/parts.js";
import { t } from "../../../shell/words.js";
import { columns } from "./columns.js";
import { freshSeed } from "./seed.js";

const NO_MOVE = "x";

/** @param {import("./scene.js").Scene} scene */
export function quiz(scene) {
  const { stage, shown } = scene;
  /** @type {{right: boolean | null, misere: boolean, says: Message[], table: Json}[]} */
  const puzzles = shown.puzzles;
  const asked = Number.parseInt(stage.params.puzzle, 10) || 1;
  const at = Math.max(0, Math.min(asked - 1, shown.moves.length, puzzles.length - 1));
  const puzzle = puzzles[at];
  const isOpen = puzzle.right === null;
  const isLast = at === puzzles.length - 1;
  const right = puzzles.filter((each) => each.right).length;

  const [label, onPress] = isOpen
    ? [t("nim.why.quiz.none"), () => scene.play(NO_MOVE)]
    : isLast
      ? [
          t("nim.why.quiz.more"),
          () => stage.setParams({ seed: freshSeed(), quiz: null, puzzle: null, mend: null }),
        ]
      : [t("nim.why.quiz.next"), () => stage.setParams({ puzzle: at + 2 })];

  return html`
    <div class="marks">
      <b>${t(puzzle.misere ? "nim.goal.coin_misere" : "nim.goal.coin_normal")}</b>
      <span role="img" aria-label=${t("nim.why.quiz.progress", { number: at + 1, count: puzzles.length, right })}>
        ${puzzles.map(
          (each, index) =>
            html`<i class="${each.right ? "right" : ""} ${index === at ? "here" : ""}">${
              each.right === null ? index + 1 : icon(each.right ? "check" : "close")
            }</i>`,
        )}
      </span>
    </div>
    <div class="beside">
      ${scene.coins(puzzle, isOpen)}
      <div class=${isOpen && !stage.params.peek ? "covered" : ""}>
        ${columns(puzzle.table)}
        ${isOpen && !stage.params.peek ? html`<button @click=${() => stage.setParams({ peek: 1 })}>${t("nim.why.quiz.peek")}</button>` : nothing}
      </div>
    </div>
    ${statusLine(isOpen ? t("nim.why.quiz.task") : puzzle.says.map((sentence) => t(sentence)).join(" "))}
    <div class="row centred"><button data-move @click=${onPress}>${label}</button></div>
    <div aria-live="polite">
      ${isLast && !isOpen ? html`<p class="note good">${t(right === puzzles.length ? "nim.why.quiz.perfect" : "nim.why.quiz.score", { right, count: puzzles.length })}</p>` : nothing}
    </div>
  `;
}
