// Give a puppet some habits, and watch how fast each opponent catches on.
import { html, nothing } from "lit-html";
import { lineChart } from "../../../shell/line-chart.js";
import { freshSeed } from "../../../shell/params.js";
import {
  choice,
  dataTable,
  refusalLine,
  runBar,
  slider,
  statusLine,
} from "../../../shell/parts.js";
import { number, percent, signed, t } from "../../../shell/words.js";
import { THROWS } from "../art.js";
import { saveButton } from "../save-button.js";

/**
 * @typedef {{name: string, leads: number[], rate: number, error: number,
 *   caught_on: number | null}} Figures
 * @typedef {{done: number, matches: number, rounds: number, clear_lead: number,
 *   opponents: Figures[], throws?: object}} Trial
 */

const DEFAULTS = { favourite: "rock", lean: "60", stay: "60", noise: "10", seed: "1" };

/** @type {Record<string, Omit<import("../../../shell/line-chart.js").Series, "points">>} */
const LINES = {
  impossible: { tone: "gold", style: "dotted" },
  normal: { tone: "ink", style: "dotted" },
  prediction: { tone: "plum", style: "dashed" },
  expert: { tone: "computer" },
};

/** @param {Figures} opponent */
const isHonest = ({ name }) => name !== "impossible";

/** @param {Stage} stage */
export function mount(stage) {
  return () => {
    const { favourite, lean, stay, noise, seed } = { ...DEFAULTS, ...stage.params };
    const answer = stage.answer("lab.trial", { favourite, lean, stay, noise, seed });
    const { pending, stopped, progress } = answer;
    const refusal = pending || stopped ? null : answer.refusal;
    // The old lines stay until the first new ones come, so that a dragged slider does not flicker.
    /** @type {Trial | undefined} */
    const trial = pending
      ? (progress ?? answer.value)
      : stopped || refusal
        ? progress
        : answer.value;
    const whole = pending || stopped ? undefined : trial;
    const news = pending ? t("rps.lab.running") : stopped ? t("rps.lab.stopped") : nothing;

    /** @param {string} key @param {string} text */
    const dial = (key, text) => {
      const value = Math.max(0, Math.min(100, Number(text) || 0));
      const onInput = (/** @type {number} */ to) => stage.setParams({ [key]: to });
      return slider({ label: t(`rps.lab.${key}`), value, text: percent(value / 100), onInput });
    };

    return html`
      <section class="board">
        <h2>${t("rps.lab.title")}</h2>
        <p>${t("rps.lab.about")}</p>
        <div class="columns">
          <div class="stack">
            ${choice(
              t("rps.lab.favourite"),
              THROWS.map((name) => [name, t(`rps.button.${name}`)]),
              THROWS.find((name) => name.startsWith(favourite.trim().toLowerCase())) ?? "",
              (name) => stage.setParams({ favourite: name }),
            )}
            ${dial("lean", lean)}
          </div>
          <div class="stack">${dial("stay", stay)}${dial("noise", noise)}</div>
        </div>
        ${refusalLine(refusal)}
        ${trial ? chart(trial) : nothing}
        ${statusLine(whole ? verdict(whole) : news)}
        ${runBar({
          label: t("rps.lab.again"),
          running: pending,
          share: progress ? progress.done / progress.matches : 0,
          onRun: () => stage.setParams({ seed: freshSeed() }),
          onStop: answer.stop,
        })}
        ${trial ? table(trial) : nothing}
        <div class="row">
          ${whole ? saveButton(stage, t("rps.lab.save"), "rps-trial", "lab.trial_csv", { throws: whole.throws }) : nothing}
          ${stage.view?.rounds ? saveButton(stage, t("rps.history.save"), "rps-history", "lab.history_csv") : nothing}
        </div>
      </section>
    `;
  };
}

/** @param {Trial} trial */
function chart({ done, rounds, clear_lead, opponents }) {
  // Impossible leaves by the top of the chart, or it would flatten the others.
  const leads = opponents.filter(isHonest).flatMap(({ leads }) => leads);
  const [min, max] = [Math.min(-2, ...leads), 1.1 * Math.max(2 * clear_lead, ...leads)];
  return lineChart({
    name: "rps-catching-on",
    title: t("rps.lab.chart"),
    summary: t("rps.lab.chart.about", { count: done }),
    x: { label: t("rps.luck.rounds"), min: 0, max: rounds },
    y: { label: t("rps.luck.lead"), min, max, whole: true, format: signed },
    height: 280,
    series: opponents.map(({ name, leads }) => ({
      ...LINES[name],
      name: t(`rps.opponent.${name}`),
      points: leads.map((lead, round) => [round, lead]).filter(([, lead]) => lead <= max),
    })),
  });
}

/** @param {Trial} trial */
const table = ({ opponents, clear_lead, rounds }) =>
  dataTable({
    caption: t("rps.lab.table"),
    head: [
      t("rps.lab.opponent"),
      t("rps.lab.wins_error"),
      t("rps.lab.caught_on", { lead: clear_lead }),
    ],
    rows: opponents.map(({ name, rate, error, caught_on }) => [
      t(`rps.opponent.${name}`),
      percent(rate, 1) + (error ? ` ± ${number(error * 100, 1)}` : ""),
      caught_on ? number(caught_on) : t("rps.lab.never", { rounds }),
    ]),
  });

/** Which honest opponent caught on first. @param {Trial} trial */
function verdict({ opponents, clear_lead: lead, rounds }) {
  const [quickest] = opponents
    .filter((each) => isHonest(each) && each.caught_on)
    .sort((one, other) => Number(one.caught_on) - Number(other.caught_on));
  if (!quickest) return t("rps.lab.nobody", { lead, rounds });
  const name = t(`rps.opponent.${quickest.name}`);
  return t("rps.lab.quickest", { name, lead, round: quickest.caught_on });
}
