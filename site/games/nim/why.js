// The Why tab: from copying, through binary, to beating the perfect computer.
import { html, nothing } from "lit-html";
import { icon } from "../../shell/icons.js";
import { story } from "../../shell/story.js";
import { t } from "../../shell/words.js";
import { columns } from "./why/columns.js";
import { quiz } from "./why/quiz.js";
import { Scene } from "./why/scene.js";
import { freshSeed } from "./why/seed.js";
import "./why/why.css";

/** Each step draws what goes between its opening words and its moral.
 * @type {Record<string, (scene: Scene) => unknown>} */
const STEPS = {
  twins: (scene) => html`
    ${scene.playing(scene.coins())}
    ${scene.isDone ? scene.guess(["random", "greedy", "copy"]) : nothing}
    ${scene.guessed ? [scene.moral(`nim.why.twins.after.${scene.guessed === "copy" ? "right" : "wrong"}`)] : nothing}
  `,
  copy: (scene) => [scene.playing(scene.coins()), scene.moral()],
  pack: (scene) => [
    scene.playing(scene.tappable({ loose: true, parity: scene.isDone })),
    scene.moral(),
  ],
  table: (scene) => [scene.playing(scene.coinsAndTable()), scene.moral()],
  spoil: (scene) => [
    scene.guess(["yes", "no"]),
    scene.guessed ? [scene.playing(everyMove(scene)), scene.moral()] : nothing,
  ],
  mend: (scene) => [scene.playing(scene.tappable({}), another(scene)), scene.moral()],
  duel: (scene) => [scene.playing(scene.coinsAndTable()), scene.moral()],
  twist: (scene) => [scene.playing(scene.coinsAndTable()), scene.moral()],
  quiz,
};

export const keys = [
  "step",
  "seed",
  "puzzle",
  "peek",
  "twins-guess",
  "spoil-guess",
  ...Object.keys(STEPS),
];

/** @param {Scene} scene */
const everyMove = (scene) => html`
  ${columns(scene.shown.table)}
  <div class="tries">
    ${scene.shown.choices.map(
      (/** @type {Json} */ { move, tried, heap, count }) => html`<button
        aria-pressed=${move === scene.shown.moves.at(-1)} @click=${() => scene.play(move)}>
        ${t("nim.what.coins", { heap, count })}
        <small class=${tried ? "" : "untried"}>${icon("close")}${t("nim.why.is_odd")}</small>
      </button>`,
    )}
  </div>
`;

/** @param {Scene} scene */
const another = ({ stage }) => html`<button class="quiet"
  @click=${() => stage.setParams({ seed: freshSeed(), mend: null, quiz: null, puzzle: null })}>
  ${icon("redo")}${t("nim.why.another")}
</button>`;

/** @param {Stage} stage */
export function mount(stage) {
  /** @param {string} name */
  const step = (name) => ({
    title: t(`nim.why.${name}.title`),
    draw() {
      const scene = new Scene(stage, name);
      return html`<div class="stack nim-why">
        <p class="lead">${t(`nim.why.${name}.intro`)}</p>
        ${scene.shown ? STEPS[name](scene) : scene.waiting()}
      </div>`;
    },
  });
  return () =>
    story(
      stage,
      Object.keys(STEPS).map(step),
      html`<a class="button primary" href="#nim?heaps=3,4,5&start=p">${t("nim.why.revenge")}${icon("next")}</a>`,
    );
}
