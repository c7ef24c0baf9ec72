// A simulated race, closing in on the exact chance.
import { html, nothing } from "lit-html";
import { lineChart } from "../../../shell/line-chart.js";
import { freshSeed } from "../../../shell/params.js";
import { choice, refusalLine, runBar } from "../../../shell/parts.js";
import { language, percent, t } from "../../../shell/words.js";
import { chanceText } from "./figures.js";

/**
 * @typedef {import("../../../shell/answer.js").Answer<Json>} Answer
 * @typedef {{pattern: string, exact: Fraction, band: number[][], points: number[][],
 *   tally?: {rounds: number, wins: number, interval: number[]}}} Report
 */

const ROUNDS = ["1000", "10000", "1000000", "100000000"];

/** @param {number} count */
const compact = (count) => count.toLocaleString(language, { notation: "compact" });

/** A run that was stopped keeps what it had. @param {Answer} run @returns {Report | undefined} */
const latest = (run) => ((run.pending || run.stopped) && run.progress) || run.value;

/** @param {Report} report */
function summary({ pattern, exact, tally }) {
  if (!tally) return t("penney.lab.sim.ready", { exact: chanceText(exact) });
  const [share, low, high] = [tally.wins / tally.rounds, ...tally.interval].map((value) =>
    percent(value, tally.rounds > 1e6 ? 3 : 2),
  );
  return t("penney.lab.sim.result", {
    ...tally,
    pattern,
    share,
    low,
    high,
    exact: chanceText(exact),
  });
}

/** The result, to be read aloud once the run is over. @param {Answer | null} run */
export function simulationNews(run) {
  const report = run && !run.pending ? latest(run) : null;
  return report?.tally ? html`<span class="spoken">${summary(report)}</span>` : nothing;
}

/** @param {Report} report */
function chart(report) {
  const { pattern, exact, band, points } = report;
  const [[first, low, high], [last]] = [band[0], band[band.length - 1]];
  const margin = (high - low) / 4 || 0.1;
  return lineChart({
    title: t("penney.lab.sim.chart", { pattern }),
    name: "penney-simulation",
    summary: summary(report),
    csv:
      report.tally && (() => [[t("penney.lab.sim.rounds"), t("penney.lab.sim.share")], ...points]),
    x: {
      label: t("penney.lab.sim.rounds"),
      min: first,
      max: Math.round(last),
      log: true,
      format: compact,
    },
    y: {
      label: t("penney.lab.sim.share"),
      min: Math.max(0, low - margin),
      max: Math.min(1, high + margin),
      format: (value) => percent(value, 2),
    },
    series: [
      { name: t("penney.lab.sim.band"), tone: "gold", style: "band", points: band },
      {
        name: t("penney.lab.sim.exact"),
        tone: "ink",
        style: "dashed",
        points: [first, last].map((rounds) => [rounds, exact.value]),
      },
      { name: t("penney.lab.sim.line"), tone: "you", points },
    ],
  });
}

/** @param {Stage} stage @param {Params} params @param {Answer} run */
export function simulation(stage, { rounds, seed }, run) {
  const report = run.refusal ? undefined : latest(run);
  return html`<section class="panel">
    <h2>${t("penney.lab.sim")}</h2>
    <div class="columns run" data-no-picture>
      ${choice(
        t("penney.lab.sim.rounds"),
        ROUNDS.map((count) => [count, compact(Number(count))]),
        rounds,
        (count) => stage.setParams({ rounds: count, seed: null }),
      )}
      ${runBar({
        label: t("penney.lab.sim.run"),
        running: run.pending && seed !== "",
        share: (run.progress?.tally?.rounds ?? 0) / Number(rounds) || 0,
        onRun: () => stage.setParams({ seed: freshSeed() }),
        onStop: run.stop,
      })}
    </div>
    ${refusalLine(run.refusal)}
    ${report ? chart(report) : nothing}
  </section>`;
}
