// Your lead, round by round, inside or outside the band that luck would give.
import { html, nothing } from "lit-html";
import { lineChart } from "../../shell/line-chart.js";
import { signed, t } from "../../shell/words.js";
import { leadOf, RUN } from "./match.js";

/** @param {Rps.Luck} luck @param {"own" | "random"} kind
 * @param {number} [least] rounds to leave room for */
export function luckChart(luck, kind, least = 10) {
  const { points, rounds } = luck;
  const reach = 1.15 * Math.max(4, ...points.flatMap(([, lead, band]) => [Math.abs(lead), band]));
  return lineChart({
    name: `rps-${kind}-lead`,
    title: t(`rps.luck.title.${kind}`),
    summary: t(`rps.luck.verdict.${luck.verdict}`, {
      count: rounds,
      lead: leadOf(luck),
      luck: luck.luck,
    }),
    x: { label: t("rps.luck.rounds"), min: 0, max: Math.max(least, rounds), whole: true },
    y: { label: t("rps.luck.lead"), min: -reach, max: reach, whole: true, format: signed },
    series: [
      {
        name: t("rps.luck.band"),
        tone: "gold",
        style: "band",
        points: points.map(([round, , band]) => [round, -band, band]),
      },
      { name: t("side.you"), tone: "you", points },
    ],
  });
}

/** The button that throws at random, and what has come of it.
 * @param {import("./match.js").Match} match */
export function randomPlay(match) {
  const { random } = match.view;
  return html`${match.randomButton()}${random.rounds ? luckChart(random, "random", RUN.rounds) : nothing}`;
}
