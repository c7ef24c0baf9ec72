// Step 5: build a rule for the reply, and see it tried on every pick.
import { html, nothing } from "lit-html";
import { choice, dataTable, statusLine } from "../../../shell/parts.js";
import { t } from "../../../shell/words.js";
import { coins } from "../art.js";

/**
 * @typedef {{pick: string, best: string, reply: string, chance: Fraction | null,
 *   verdict: string | null}} Row
 * @typedef {{rule: string[], sources: string[], classic: string[], is_classic: boolean,
 *   rows: Row[], right: number, backfires: number}} Rule
 */

/** @param {string} source such as "2", or "-2" for its opposite */
const sourceLabel = (source) =>
  html`<small>${t(source.startsWith("-") ? "penney.why.rule.turn" : "penney.why.rule.copy")}</small> ${source.at(-1)}`;

/** @param {Row} row */
const cells = ({ pick, best, reply, chance, verdict }) => [
  coins(pick),
  coins(best),
  coins(reply),
  html`<span class="verdict ${verdict}"><b>${chance?.exact}</b>
    ${verdict ? t(`penney.why.rule.verdict.${verdict}`) : nothing}</span>`,
];

/** @param {Stage} stage @param {Rule} told */
export function rule(stage, { rule, sources, classic, is_classic, rows, right, backfires }) {
  const all = rows.length;
  const score = right === all ? "penney.why.rule.solved" : "penney.why.rule.score";
  /** @param {string} chosen @param {number} slot */
  const chooser = (chosen, slot) =>
    choice(
      t("penney.why.rule.slot", { number: slot + 1 }),
      sources.map((source) => [source, sourceLabel(source)]),
      chosen,
      (source) =>
        stage.setParams({ rule: rule.map((old, at) => (at === slot ? source : old)).join() }),
    );
  return html`
    <p>${t("penney.why.rule.intro")}</p>
    <div class="penney-beside penney-rule">
      ${dataTable({
        caption: t("penney.why.rule.table"),
        head: ["pick", "best", "yours", "wins"].map((name) => t(`penney.why.rule.${name}`)),
        rows: rows.map(cells),
      })}
      <div class="stack">
        ${rule.map(chooser)}
        ${statusLine(rows[0].verdict ? t(score, { right, all }) : t("penney.why.rule.wait"))}
      </div>
    </div>
    ${right === all ? html`<p class="note good">${t("penney.why.rule.moral")}</p>` : nothing}
    ${is_classic ? html`<p class="note">${t("penney.why.rule.classic", { count: backfires, all })}</p>` : nothing}
    <button class="quiet" @click=${() => stage.setParams({ rule: classic.join() })}>
      ${t("penney.why.rule.try_classic")}
    </button>
  `;
}
