// How long a race lasts, as bars.
import { html, nothing } from "lit-html";
import { lineChart } from "../../../shell/line-chart.js";
import { dataTable, fold } from "../../../shell/parts.js";
import { number, percent, t } from "../../../shell/words.js";
import { unit } from "./figures.js";

/** @typedef {{from: number, to: number, chance: number, over: number}} Bar */

/** @param {Bar[] | undefined} bars none while they are being worked out @param {boolean} isCoin */
export function lengths(bars, isCoin) {
  if (!bars) return nothing;
  if (!bars.length) return html`<p class="soft">${t("penney.lab.lengths.too_long")}</p>`;
  const title = t("penney.lab.lengths");
  const axis = t("penney.lab.lengths.axis", { unit: unit(isCoin) });
  const [chance, over] = [t("penney.lab.chance"), t("penney.lab.lengths.over")];
  const [half, most] = [0.5, 0.9].map((share) => bars.find((bar) => bar.over >= share)?.to);
  return html`<section class="panel">
    ${lineChart({
      title,
      name: "penney-lengths",
      summary: t("penney.lab.lengths.summary", { half, most, unit: unit(isCoin, half) }),
      x: { label: axis, min: 0, max: bars[bars.length - 1].to + 1, whole: true },
      y: {
        label: chance,
        min: 0,
        max: Math.max(...bars.map((bar) => bar.chance)),
        format: (value) => percent(value, 1),
      },
      series: [
        {
          tone: "gold",
          style: "bars",
          points: bars.map((bar) => [(bar.from + bar.to) / 2, bar.chance]),
        },
      ],
    })}
    ${fold(
      t("penney.lab.as_table"),
      dataTable({
        caption: title,
        name: "penney-lengths",
        head: [axis, chance, over],
        rows: bars.map((bar) => [
          [...new Set([bar.from, bar.to])].map((flips) => number(flips)).join("–"),
          percent(bar.chance, 2),
          percent(bar.over, 2),
        ]),
        csv: () => [
          [t("penney.lab.lengths.from"), t("penney.lab.lengths.to"), chance, over],
          ...bars.map((bar) => [bar.from, bar.to, bar.chance, bar.over]),
        ],
      }),
    )}
  </section>`;
}
