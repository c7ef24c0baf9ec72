// The working behind one throw, as each opponent does it.
import { html, nothing } from "lit-html";
import { dataTable } from "../../../shell/parts.js";
import { language, number, percent, t } from "../../../shell/words.js";
import { hand, THROWS } from "../art.js";
import { named } from "../match.js";
import { bars } from "./bars.js";

/**
 * @typedef {import("../art.js").ThrowName} ThrowName
 * @typedef {{clue: Message, counts: number[], out_of: number[], chances: number[]}} Factor
 * @typedef {{factors: Factor[], products: number[], fade: number, doubt: number}} Sum
 * @typedef {{weight: number, words: Message}} Evidence
 * @typedef {{round: number, forecast: number[], mix: number[], player: ThrowName | null,
 *   computer: ThrowName, evidence?: Evidence[], sum?: Sum}} Mind
 * @typedef {{seen: ThrowName, answer: ThrowName, taken: boolean}} Branch
 */

/** @param {{mind: Mind | null, tree: Branch[] | null}} report
 * @param {import("../match.js").Match} match */
export function mind({ mind, tree }, match) {
  if (tree) return decisionTree(tree);
  return html`
    ${mind ? working(mind) : html`<p class="note">${t("rps.mind.throw_first")}</p>`}
    <div class="row centred">
      <button class="small" data-move data-no-picture aria-disabled=${match.view.peeked !== null}
        @click=${() => match.peek()}>${t("rps.mind.peek")}</button>
    </div>
  `;
}

/** @param {Mind} mind */
function working({ round, forecast, mix, player, computer, evidence, sum }) {
  /** @param {number[]} chances @param {"player" | "computer"} side @param {ThrowName | null} thrown */
  const chanceBars = (chances, side, thrown) =>
    bars(
      THROWS.map((name, at) => ({
        label: html`${hand(name, side)}${t(`rps.button.${name}`)}`,
        share: chances[at],
        text: percent(chances[at]),
        mark: name === thrown && t("rps.mind.thrown"),
      })),
    );
  return html`
    <div class="columns">
      <div class="you" data-mind="forecast">
        <h3>${t("rps.mind.forecast", { round })}</h3>
        ${chanceBars(forecast, "player", player)}
      </div>
      <div class="computer" data-mind="mix">
        <h3>${t("rps.mind.mix")}</h3>
        ${chanceBars(mix, "computer", computer)}
      </div>
    </div>
    <p class="soft">${t("rps.mind.key")}</p>
    ${sum ? bayesSum(sum, forecast) : evidence ? reasons(evidence) : html`<p>${t("rps.mind.normal")}</p>`}
  `;
}

/** @param {Evidence[]} evidence */
function reasons(evidence) {
  if (!evidence.length) return html`<p class="note">${t("rps.mind.no_evidence")}</p>`;
  return html`<div>
    <h3>${t("rps.mind.evidence")}</h3>
    <ul class="rps-evidence">
      ${evidence.map(
        ({ weight, words }) => html`<li>
          <p>${t(words)}</p>
          <small>${t("rps.mind.weight", { share: percent(weight) })}</small>
        </li>`,
      )}
    </ul>
  </div>`;
}

/** @param {Sum} sum @param {number[]} forecast */
function bayesSum({ factors, products, fade, doubt }, forecast) {
  /** @param {Factor} factor */
  const row = ({ clue, counts, out_of, chances }) => [
    t(clue),
    ...chances.map((chance, at) => {
      const params = { times: number(counts[at], 1), total: number(out_of[at], 1) };
      return html`${number(chance)} <small>${t("rps.bayes.of", params)}</small>`;
    }),
  ];
  // Products are often tiny, so they keep two figures wherever the point falls.
  const tiny = (/** @type {number} */ value) =>
    value.toLocaleString(language, { maximumSignificantDigits: 2 });
  return html`<div class="rps-sum">
    ${dataTable({
      caption: t("rps.bayes.title"),
      head: [t("rps.bayes.clue"), ...THROWS.map((name) => t(`rps.button.${name}`))],
      rows: [
        ...factors.map(row),
        [t("rps.bayes.product"), ...products.map(tiny)],
        [t("rps.bayes.scaled"), ...forecast.map((chance) => html`<b>${percent(chance)}</b>`)],
      ],
    })}
    </div>
    <p class="soft">${t("rps.bayes.about", { fade: percent(1 - fade), doubt, doubts: 3 * doubt })}</p>`;
}

/** @param {Branch[]} tree */
const decisionTree = (tree) => html`
  <p>${t("rps.tree.about")}</p>
  <div class="rps-tree">
    <b>${t("rps.tree.root")}</b>
    <ul>
      ${tree.map(
        ({ seen, answer, taken }) => html`<li aria-current=${taken || nothing}>
          <p class="you">${hand(seen)}${t(`rps.button.${seen}`)}</p>
          <p class="computer">${hand(answer, "computer")}${t("rps.tree.answer", { throw: named(answer) })}</p>
        </li>`,
      )}
    </ul>
  </div>
`;
