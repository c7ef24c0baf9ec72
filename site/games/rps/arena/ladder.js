// The visitor's bot against each of ours, weakest first.
import { html, nothing } from "lit-html";
import { runBar, statusLine } from "../../../shell/parts.js";
import { signed, t } from "../../../shell/words.js";
import { leadBar, matchDetail, printout, span } from "./match.js";
import { isOutOfTime, Job } from "./referee.js";

/** @typedef {import("./referee.js").Report} Report @typedef {import("./desk.js").Desk} Desk */

/** What went wrong in the visitor's bot, and the way to its line.
 * @param {{fault: Message | null, line: number | null} | null | undefined} failed @param {Desk} desk */
export function faultNote(failed, desk) {
  if (!failed?.fault) return nothing;
  const { fault, line } = failed;
  return html`<div class="refusal row">
    <p role="alert">${t(fault)}</p>
    ${line ? html`<button class="small" @click=${() => desk.goTo(line)}>${t("arena.to_line", { line: String(line) })}</button>` : nothing}
  </div>`;
}

/** @param {import("./referee.js").Arena} arena @param {Desk} desk */
export function ladder(arena, desk) {
  const { stage, about } = arena;
  const climbing = new Job();
  /** One for each rung so far. @type {Report[]} */
  let reports = [];
  /** The rung that the visitor chose to look at. @type {number | null} */
  let picked = null;
  let seed = 0;

  const run = () =>
    climbing.start(arena, async (hire) => {
      const { bot } = desk;
      const referee = hire();
      [reports, picked, desk.isUnread] = [[], null, false];
      desk.mark(bot.source, null);
      ({ seed } = await stage.ask("arena.plan", { names: [], seed: stage.params.seed ?? "" }));
      for (const rung of about.ladder) {
        const report = await referee.play([bot, rung], seed, { careful: true });
        const [{ fault, line, started }] = report.scores;
        if (fault && !failure()) desk.mark(bot.source, line);
        reports.push(report);
        stage.redraw();
        // It would be the same on every rung, or as long a wait.
        if (fault && (!started || report.wasEnded || isOutOfTime(fault))) break;
      }
    });

  const failure = () => reports.find(({ scores }) => scores[0].fault);

  /** The match that there is most to learn from: the first that was not won. */
  function shownRung() {
    const lesson = failure() ?? reports.find(({ scores }) => scores[0].verdict !== "won");
    return picked ?? (lesson ? reports.indexOf(lesson) : reports.length - 1);
  }

  function sentence() {
    if (climbing.isRunning) return t("arena.climbing");
    if (!reports.length) return t("arena.ladder.invite", { rounds: about.rounds });
    if (reports.length < about.ladder.length) {
      return t(failure() ? "arena.ladder.fell" : "arena.ladder.stopped");
    }
    const count = reports.filter(({ scores }) => scores[0].verdict === "won").length;
    return t("arena.ladder.beat", { count, total: reports.length });
  }

  /** @param {import("./referee.js").Bot} bot @param {number} at */
  function rung({ name }, at) {
    const score = reports[at]?.scores[0];
    /** @param {MouseEvent} event */
    const pick = ({ detail: clicks }) => {
      picked = at;
      stage.redraw();
      // The keyboard keeps its place on the ladder. A finger is taken to what it asked for.
      const chart = document.querySelector(".arena figure");
      if (clicks) chart?.scrollIntoView({ block: "nearest" });
    };
    const result = score?.fault
      ? html`<b>${t("arena.verdict.forfeit")}</b>`
      : score &&
        html`<b>${t(`arena.verdict.${score.verdict}`)} ${signed(score.lead)}</b>
          <small>${span(score.interval)}</small>`;
    return html`<li>
      <button class=${score?.verdict ?? ""} @click=${pick} ?disabled=${!score}
        aria-pressed=${Boolean(score) && !climbing.isRunning && at === shownRung()}>
        <span><b>${name}</b> <small>${t(`arena.bot.${name}`)}</small></span>
        ${score ? leadBar(score.lead, score.interval, about.rounds) : nothing}
        <span class="result">${result}</span>
      </button>
    </li>`;
  }

  function draw() {
    const at = shownRung();
    const report = climbing.isRunning ? undefined : reports[at];
    return {
      controls: html`
        ${runBar({
          label: t("arena.run"),
          running: climbing.isRunning,
          share: reports.length / about.ladder.length,
          onRun: run,
          onStop: climbing.stop,
        })}
        ${faultNote((report?.scores[0].fault ? report : failure())?.scores[0], desk)}
        ${printout(report?.printed)}
        ${statusLine(sentence())}
        <ol class="ladder" reversed aria-label=${t("arena.mode.ladder")}>
          ${about.ladder.map(rung).reverse()}
        </ol>
        ${reports.length ? html`<p class="soft">${t("arena.ladder.about", { seed: String(seed) })}</p>` : nothing}`,
      below: report?.points.length
        ? html`<section class="panel">${matchDetail(report, [t("arena.yours"), about.ladder[at].name])}</section>`
        : nothing,
    };
  }

  return { run, stop: climbing.stop, draw };
}
