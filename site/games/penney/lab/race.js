// Any race: type the patterns and what they are made of, and see the exact answer at once.
import { html, nothing } from "lit-html";
import { choice, slider, textField } from "../../../shell/parts.js";
import { percent, t } from "../../../shell/words.js";
import { headline } from "./figures.js";
import { lengths } from "./lengths.js";
import { details, verdict } from "./odds.js";
import { simulation, simulationNews } from "./simulation.js";

/** A race to start from, for each kind of alphabet. @type {Record<string, Params>} */
const EXAMPLES = {
  coin: { alphabet: "coin", patterns: "HTT, TTHT" },
  die: { alphabet: "die", patterns: "66, 56" },
  letters: { alphabet: "letters", patterns: "ABRACADABRA" },
  own: { alphabet: "ACGT", patterns: "TATA, ATAT, GATA" },
};

/** It follows the hand, not the answer, which for a large map comes a moment later.
 * @param {string} heads @param {import("../../../shell/answer.js").Answer<Json>} answer
 * @param {(heads: string) => void} onInput */
export function biasSlider(heads, answer, onInput) {
  const isPlain = /^0\.\d+$/.test(heads);
  const chance = isPlain ? Number(heads) : (answer.value?.heads?.value ?? 0.5);
  return slider({
    label: t("penney.lab.heads"),
    value: 100 * chance,
    text: percent(chance, 1),
    min: 1,
    max: 99,
    onInput: (value) => onInput(String(value / 100)),
  });
}

/** @param {Stage} stage @param {Params} params */
export function race(stage, params) {
  const { patterns, heads, alphabet } = params;
  const question = { patterns, heads, alphabet };
  const answer = stage.answer("lab.odds", question);
  const { value: odds, refusal } = answer;
  /** A simulation belongs to one race, so any change clears it. The patterns imply the tool.
   * @param {Record<string, string | null>} changes */
  const change = (changes) => stage.setParams({ tool: null, patterns, ...changes, seed: null });
  /** @param {string} name */
  const use = (name) => change({ alphabet: name, heads: null });
  /** Patterns that were refused may be meant for the new alphabet. Others give way to an example.
   * @param {string} kind */
  const switchTo = (kind) =>
    refusal ? use(EXAMPLES[kind].alphabet) : change({ ...EXAMPLES[kind], heads: null });

  const kind = Object.hasOwn(EXAMPLES, alphabet) ? alphabet : "own";
  const isMisfit = refusal?.params?.key === "patterns";
  const fitting = isMisfit && stage.answer("lab.other_alphabet", { patterns }).value;
  const run =
    odds?.rows.length > 1 && !refusal
      ? stage.answer("lab.simulation", { ...question, rounds: params.rounds, seed: params.seed })
      : null;

  return html`
    <section class="board">
      <div class="patterns">
        ${textField({
          label: t("penney.lab.patterns"),
          hint: t("penney.lab.patterns.hint"),
          value: patterns,
          onInput: (text) => change({ patterns: text }),
        })}
        <div class="row" data-no-picture>
          <small>${t("penney.lab.examples")}</small>
          ${[EXAMPLES.coin, EXAMPLES.letters, EXAMPLES.die].map(
            (example) => html`<button class="quiet small"
              @click=${() => change({ ...example, heads: null })}>${example.patterns}</button>`,
          )}
        </div>
      </div>
      ${headline(answer, () => [verdict(odds), simulationNews(run)])}
      ${fitting && fitting !== alphabet ? html`<button class="primary" @click=${() => use(fitting)}>${t(`penney.lab.use.${fitting}`)}</button>` : nothing}
      <div class="columns">
        ${choice(
          t("penney.lab.alphabet"),
          Object.keys(EXAMPLES).map((name) => [name, t(`penney.lab.alphabet.${name}`)]),
          kind,
          switchTo,
        )}
        ${
          kind === "own"
            ? textField({
                label: t("penney.lab.alphabet.symbols"),
                hint: t("penney.lab.alphabet.hint"),
                value: alphabet,
                onInput: use,
              })
            : nothing
        }
        ${
          kind === "coin" || heads
            ? html`<div class="bias">
              ${biasSlider(heads, answer, (text) => change({ heads: text }))}
              ${textField({
                label: t("penney.lab.heads.typed"),
                placeholder: "1/2",
                value: heads,
                onInput: (text) => change({ heads: text || null }),
              })}
            </div>`
            : nothing
        }
      </div>
      ${odds ? html`<div class="stack" ?inert=${refusal}>${details(odds, change)}</div>` : nothing}
    </section>
    ${run ? simulation(stage, params, run) : nothing}
    ${odds && !refusal ? lengths(stage.answer("lab.lengths", question).value, odds.heads !== null) : nothing}
  `;
}
