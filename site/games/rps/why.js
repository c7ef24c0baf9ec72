// The Why tab: what the computer expected, what you give away, and how to give nothing away.
import "./why/why.css";
import { html, nothing } from "lit-html";
import { stepFigures } from "../../shell/figures.js";
import { icon } from "../../shell/icons.js";
import { fold, statusLine } from "../../shell/parts.js";
import { story } from "../../shell/story.js";
import { t } from "../../shell/words.js";
import { luckChart, randomPlay } from "./luck-chart.js";
import { Match } from "./match.js";
import { dieStep, payoffTable } from "./why/die.js";
import { habits } from "./why/habits.js";
import { mind } from "./why/mind.js";

export const figures = stepFigures(["mind", "habits", "luck", "die", "random"]);
export const keys = ["step", "die"];
export const usesGame = true;

/** @param {Stage<RpsReplies>} stage */
export function mount(stage) {
  const match = new Match(stage);
  // The keys throw only where the buttons do.
  stage.onKey((key) => document.querySelector(".rps-throws") && match.press(key));

  /** A step that follows the match. @param {(report: Rps.Report) => unknown} draw */
  const live = (draw) => () => {
    const { value } = stage.answer("why.report", {}, { live: true });
    return value ? draw(value) : statusLine(t("page.setting_up"));
  };
  /** The match goes on above what is said of it. @param {string} about @param {unknown} content */
  const playing = (about, content) => html`
    <p>${about}</p>
    <div class="well rps-pad">${match.score()}${match.throwButtons()}${statusLine(match.news())}</div>
    ${content}
  `;

  const steps = {
    mind: live((report) =>
      playing(
        t("rps.why.mind.about"),
        html`${mind(report, match)}${fold(t("parts.settings"), match.opponentChoice())}`,
      ),
    ),
    habits: live((report) => playing(t("rps.why.habits.about"), habits(report.habits))),
    luck: live(({ luck }) =>
      playing(t("rps.why.luck.about"), luck.rounds ? luckChart(luck, "own") : nothing),
    ),
    die: () => dieStep(stage),
    random: live(
      ({ payoffs }) => html`
        <p>${t("rps.why.random.cannot_lose")}</p>
        ${payoffTable(payoffs)}
        <p>${t("rps.why.random.cannot_win")}</p>
        ${randomPlay(match)}
        <div class="spoken">${statusLine(match.news())}</div>
      `,
    ),
  };

  return () =>
    story(
      stage,
      Object.entries(steps).map(([name, draw]) => ({
        name,
        title: t(`rps.why.title.${name}`),
        draw,
      })),
      html`<a class="button primary" href="#rps/lab">${t("rps.why.to_lab")}${icon("next")}</a>`,
    );
}
