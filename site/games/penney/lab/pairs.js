// Every pattern of one length against every other, as a heat map that follows the coin's bias.
import { html, nothing } from "lit-html";
import { heatMap } from "../../../shell/heat-map.js";
import { choice } from "../../../shell/parts.js";
import { t } from "../../../shell/words.js";
import { chanceText, headline } from "./figures.js";
import { biasSlider } from "./race.js";

/** @typedef {{heads: Fraction, patterns: string[], table: (Fraction | null)[][], safest: string[],
 *   safety: Fraction}} Pairs */

const LENGTHS = ["2", "3", "4", "5", "6"];

/** @param {Pairs} pairs */
const safest = ({ safest, safety }) =>
  t("penney.lab.pairs.safest", {
    count: safest.length,
    patterns: safest,
    chance: chanceText(safety),
  });

/** @param {Stage} stage @param {Pairs} pairs */
function map(stage, { patterns, table }) {
  const values = table.map((row) => row.map((chance) => chance?.value ?? null));
  /** @param {number} row @param {number} column */
  const describe = (row, column) => {
    const [chance, names] = [table[row][column], { row: patterns[row], column: patterns[column] }];
    if (!chance) return t("penney.lab.pairs.blank", names);
    return t("penney.lab.pairs.cell", { ...names, chance: chanceText(chance) });
  };
  /** @param {number} row @param {number} column */
  const onPick = (row, column) => {
    const race = `${patterns[row]}, ${patterns[column]}`;
    stage.setParams({ tool: null, patterns: race, alphabet: null, seed: null });
    // The map is gone after the redraw, so the keyboard goes on from the chosen tool.
    queueMicrotask(() => {
      const tool = document.querySelector(".penney-lab > .choice :checked");
      if (tool instanceof HTMLElement) tool.focus();
    });
  };
  return heatMap({
    title: t("penney.lab.pairs.title"),
    name: "penney-pairs",
    summary: t("penney.lab.pairs.summary"),
    rows: patterns,
    columns: patterns,
    rowLabel: t("penney.lab.pairs.row"),
    columnLabel: t("penney.lab.pairs.column"),
    values,
    describe,
    onPick,
    csv: () => [["", ...patterns], ...values.map((row, at) => [patterns[at], ...row])],
  });
}

/** @param {Stage} stage @param {Params} params */
export function pairs(stage, { length, heads }) {
  const answer = stage.answer("lab.pairs", { length, heads });
  return html`<section class="board">
    <div class="columns">
      ${choice(
        t("penney.settings.length"),
        LENGTHS.map((size) => [size, size]),
        length,
        (size) => stage.setParams({ tool: "pairs", length: size }),
      )}
      ${biasSlider(heads, answer, (text) => stage.setParams({ heads: text, seed: null }))}
    </div>
    ${answer.value ? html`<div class="stack" ?inert=${answer.refusal}>${map(stage, answer.value)}</div>` : nothing}
    ${headline(answer, safest)}
  </section>`;
}
