// The exact answer to a race: a sentence, a table, the best reply and Conway's working.
import { html, nothing } from "lit-html";
import { icon } from "../../../shell/icons.js";
import { dataTable, fold } from "../../../shell/parts.js";
import { number, rich, t } from "../../../shell/words.js";
import {
  chanceCell,
  chanceText,
  fractionColumns,
  fractionHeads,
  inFull,
  isSaidInFull,
  meanText,
  patternText,
  unit,
} from "./figures.js";

/**
 * @typedef {import("./figures.js").Figure} Figure
 * @typedef {import("../why/conway.js").LeadingNumber} LeadingNumber
 * @typedef {{pattern: string, chance: Fraction, odds: number[] | null, wait: Figure | null}} Row
 * @typedef {{heads: Fraction | null, rows: Row[], favourites: string[], most: Fraction,
 *   tie: Fraction, mean: Figure, reply: {to: string, pattern: string, chance: Fraction} | null,
 *   conway: {numbers: LeadingNumber[], odds: Figure[]} | null}} Odds
 */

/** @param {Odds} odds */
export function verdict({ heads, rows, favourites, most, mean }) {
  const facts = {
    pattern: patternText(favourites[0], heads !== null),
    count: favourites.length,
    chance: chanceText(most),
    mean: meanText(mean),
    unit: unit(heads !== null, mean.value),
  };
  if (rows.length === 1) return html`<span>${rich("penney.lab.wait", facts)}</span>`;
  return html`<span>${rich(favourites.length > 1 ? "penney.lab.level" : "penney.lab.favourite", facts)}</span>
    <span class="second">${t("penney.lab.mean", facts)}</span>`;
}

/** @param {Odds} odds */
function table({ heads, rows, tie, mean }) {
  const [pattern, chance, odds, alone] = ["pattern", "chance", "odds", "alone"].map((name) =>
    t(`penney.lab.${name}`),
  );
  const ties = tie.value ? [t("penney.lab.tie")] : [];
  return dataTable({
    caption: t("penney.lab.odds.table"),
    name: "penney-odds",
    head: [pattern, chance, odds, alone],
    rows: [
      ...rows.map((row) => [
        patternText(row.pattern, heads !== null),
        chanceCell(row.chance),
        row.odds?.map((side) => number(side)).join("\u00a0:\u00a0") ?? "–",
        row.wait ? meanText(row.wait) : t("penney.lab.never"),
      ]),
      ...ties.map((name) => [name, chanceCell(tie), "", ""]),
    ],
    csv: () => [
      [pattern, ...fractionHeads(), alone, t("penney.lab.mean.name")],
      ...rows.map((row) => [
        row.pattern,
        ...fractionColumns(row.chance),
        row.wait?.value,
        mean.value,
      ]),
      ...ties.map((name) => [name, ...fractionColumns(tie), null, mean.value]),
    ],
  });
}

/** @param {LeadingNumber} leading */
const overlaps = ({ upper, lower, steps }) => [
  t("penney.lab.conway.over", { upper, lower }),
  steps
    .filter(({ matches }) => matches)
    .map(({ end, worth }) => `${end}: ${worth.exact}`)
    .join(", ") || "–",
];

/** @param {NonNullable<Odds["conway"]>} conway */
function working({ numbers, odds }) {
  const [aa, ab, bb, ba] = numbers.map(({ value }) => value);
  const { upper: a, lower: b } = numbers[1];
  const [pair, matches, total] = ["pair", "matches", "total"].map((name) =>
    t(`penney.lab.conway.${name}`),
  );
  return html`
    ${dataTable({
      caption: t("penney.lab.conway.table"),
      name: "penney-conway",
      head: [pair, matches, total],
      rows: numbers.map((each) => [...overlaps(each), each.value.exact]),
      csv: () => [
        [pair, matches, ...fractionHeads(total)],
        ...numbers.map((each) => [...overlaps(each), ...fractionColumns(each.value)]),
      ],
    })}
    <p>${t("penney.lab.conway.odds", { a, b, aa, ab, bb, ba, for: odds[0], against: odds[1] })}</p>
  `;
}

/** @param {NonNullable<Odds["reply"]>} reply @param {(changes: Params) => void} change */
const bestReply = ({ to, pattern, chance }, change) => html`<div class="note row">
  <p>${rich("penney.lab.reply", { pick: patternText(to, true), reply: patternText(pattern, true), chance: chanceText(chance) })}</p>
  <button class="quiet small" @click=${() => change({ patterns: `${to}, ${pattern}` })}>
    ${t("penney.lab.reply.race")}${icon("next")}
  </button>
</div>`;

/** @param {Odds} odds @param {(changes: Params) => void} change */
export function details(odds, change) {
  const { rows, tie, mean, reply, conway } = odds;
  return html`
    ${rows.length > 1 ? table(odds) : nothing}
    ${tie.value ? html`<p class="soft">${t("penney.lab.tie.about")}</p>` : nothing}
    ${isSaidInFull(mean) ? nothing : html`<p>${t("penney.lab.mean.name")}: ${inFull(mean)}</p>`}
    ${reply && reply.pattern !== rows[1]?.pattern ? bestReply(reply, change) : nothing}
    ${conway ? fold(t("penney.lab.conway"), working(conway)) : nothing}
  `;
}
