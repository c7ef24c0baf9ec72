// The report on you: four tallies, and the habits in them that are more than chance.
import { html } from "lit-html";
import { number, t } from "../../../shell/words.js";
import { bars } from "./bars.js";

/** @typedef {{situation: string, choices: string[], counts: number[], standout: number | null,
 *   habit: Message | null}} Tally */

/** @param {Tally} tally */
function card({ situation, choices, counts, standout, habit }) {
  const total = counts[0] + counts[1] + counts[2];
  const isThrows = situation === "throws";
  return html`<div class="you rps-tally" data-tally=${situation}>
    <h3>${t(isThrows ? "rps.report.throws" : `rps.habit.after.${situation}`)}</h3>
    ${bars(
      choices.map((name, at) => ({
        label: t(isThrows ? `rps.button.${name}` : `rps.report.step.${name}`),
        share: counts[at] / (total || 1),
        text: number(counts[at]),
        mark: at === standout && t("rps.report.standout"),
      })),
    )}
    <p class=${habit ? "note" : "soft"}>${t(habit ?? "rps.report.nothing")}</p>
  </div>`;
}

/** @param {Tally[]} tallies */
export const habits = (tallies) => html`
  <div class="columns">${tallies.map(card)}</div>
  <p class="soft">${t("rps.report.steps")}</p>
  <p class="soft">${t("rps.report.method")}</p>
`;
