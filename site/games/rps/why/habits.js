// The report on you: your strongest leaning, and whether it is more than chance.
import { html, nothing } from "lit-html";
import { fold } from "../../../shell/parts.js";
import { number, t } from "../../../shell/words.js";
import { hand, THROWS } from "../art.js";
import { bars } from "./bars.js";

/** @param {Rps.Counts} counts */
function countBars({ situation, choices, counts, standout }) {
  const total = counts[0] + counts[1] + counts[2];
  return bars(
    choices.map((name, at) => ({
      label:
        situation === "throws"
          ? html`${hand(THROWS[at])}${t(`rps.button.${name}`)}`
          : t(`rps.report.step.${name}`),
      share: counts[at] / (total || 1),
      text: number(counts[at]),
      mark: at === standout && t("rps.report.standout"),
    })),
  );
}

/** @param {Rps.Counts & {leaning: Message}} strongest */
const headlineCard = (strongest) => html`<div class="you rps-headline">
  <h3>${t("rps.report.strongest")}</h3>
  <p><b>${t(strongest.leaning)}</b></p>
  <p class="note">${t(strongest.habit ? "rps.report.habit" : "rps.report.luck")}</p>
  ${countBars(strongest)}
  ${strongest.situation === "throws" ? nothing : html`<p class="soft">${t("rps.report.steps")}</p>`}
</div>`;

/** @param {Rps.Counts} counts */
const card = (counts) => html`<div class="you">
  <h3>${t(counts.situation === "throws" ? "rps.report.throws" : `rps.habit.after.${counts.situation}`)}</h3>
  ${countBars(counts)}
  ${counts.habit ? html`<p class="note">${t(counts.habit)}</p>` : nothing}
</div>`;

/** @param {Rps.Habits} habits */
export const habits = ({ headline, others }) => html`
  ${headline ? headlineCard(headline) : html`<p class="note">${t("rps.report.none")}</p>`}
  ${fold(
    t("rps.report.more"),
    html`<div class="columns">${others.map(card)}</div>
      <p class="soft">${t("rps.report.steps")}</p>
      <p class="soft">${t("rps.report.method")}</p>`,
  )}
`;
