// The working behind one throw, as each opponent does it.
import { html, nothing } from "lit-html";
import { dataTable, fold } from "../../../shell/parts.js";
import { language, number, percent, rich, t } from "../../../shell/words.js";
import { hand, THROWS } from "../art.js";
import { named } from "../match.js";
import { comingRound, strip } from "../strip.js";
import { bars } from "./bars.js";

/** @param {Rps.Report} report @param {import("../match.js").Match} match */
export function mind({ mind, tree }, match) {
  if (tree) return decisionTree(tree);
  if (mind?.habit)
    return html`<p>${t("rps.mind.cast")}</p>${fold(t("rps.mind.reveal"), html`<p>${t(mind.habit)}</p>`)}`;
  return html`
    ${mind ? working(mind) : html`<p class="note">${t("rps.mind.throw_first")}</p>`}
    <div class="row centred">${match.peekButton(t("rps.mind.peek"))}</div>
  `;
}

/** In the order that it thinks: what it noticed, what it expected, what it chose.
 * @param {Rps.Mind} mind */
function working(mind) {
  const { round, forecast, mix, player, computer, evidence, sum } = mind;
  /** @param {number[]} chances @param {Rps.Side} side @param {Rps.Throw | null} thrown */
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
    <div class="rps-headline">
      <h3>${t(player ? "rps.mind.past" : "rps.mind.coming", { round })}</h3>
      <p><b>${inShort(mind)}</b></p>
    </div>
    ${evidence?.length ? reasons(evidence, round) : nothing}
    ${sum ? bayesSum(sum, forecast) : nothing}
    <div class="columns">
      <div class="you" data-mind="forecast">
        <h3>${t(evidence?.length ? "rps.mind.added" : "rps.mind.forecast")}</h3>
        ${chanceBars(forecast, "player", player)}
      </div>
      <div class="computer" data-mind="mix">
        <h3>${t("rps.mind.mix")}</h3>
        ${chanceBars(mix, "computer", computer)}
      </div>
    </div>
    <p class="soft">${t("rps.mind.key")}</p>
  `;
}

/** @param {Rps.Mind} mind */
const inShort = ({ gist, expected, computer: chosen }) =>
  rich(`rps.mind.gist.${gist}`, {
    expected: expected && html`<span>${hand(expected)}${named(expected)}</span>`,
    chosen: html`<span class="computer">${hand(chosen, "computer")}${named(chosen)}</span>`,
  });

/** Each reason draws the rounds that it rests on, and leads on to the round that it is about.
 * @param {Rps.Evidence[]} evidence @param {number} round */
const reasons = (evidence, round) => html`<div>
  <h3>${t("rps.mind.evidence", { round })}</h3>
  <ul class="rps-evidence">
    ${evidence.map(
      ({ weight, throw: expected, seen, so, rounds, sides, marked, marked_side }) => html`<li>
        ${strip(
          rounds,
          sides,
          ({ number }, side) => side === marked_side && marked.includes(number),
          comingRound(round, sides, expected),
        )}
        <p>${t(seen)} <b>${t(so)}</b></p>
        <small>${t("rps.mind.weight", { share: percent(weight), throw: named(expected) })}</small>
      </li>`,
    )}
  </ul>
</div>`;

/** @param {Rps.Sum} sum @param {number[]} forecast */
function bayesSum({ factors, products, fade, doubt }, forecast) {
  /** @param {Rps.Factor} factor */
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

/** @param {Rps.Branch[]} tree */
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
