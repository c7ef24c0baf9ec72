// The Play tab: two hands, three buttons and a seal.
import "./play/play.css";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { fold, invitation, statusLine } from "../../shell/parts.js";
import { number, rich, t } from "../../shell/words.js";
import { armShapes } from "./art.js";
import { Match, TONES } from "./match.js";
import { historyFold } from "./play/history.js";
import { sealStrip, trustFold } from "./play/trust.js";

/** @typedef {import("./match.js").View} View */

/** Only the opponent's name differs from one empty board to another.
 * @param {Params} params @param {View} opening */
export function sketch(params, opening) {
  if ("record" in params) return null;
  const opponent = params.opponent?.trim().toLowerCase();
  return opening.opponents.includes(opponent) ? { ...opening, opponent } : opening;
}

/** @param {Stage} stage */
export function mount(stage) {
  const match = new Match(stage);
  const [trust, history] = [trustFold(stage, match), historyFold(stage)];
  stage.onKey((key) => stage.view && match.press(key));

  return () => html`
    <section class="board rps-play">
      ${match.score()}
      <p class="rules">${t("rps.rules")}</p>
      <div class="well rps-table">${hands(match)}${beads(match.view)}</div>
      ${statusLine(match.news())}
      ${match.throwButtons()}
      ${sealStrip(stage, match)}
    </section>
    ${match.view.invite ? invitation("rps", t("rps.play.invite")) : nothing}
    ${trust()}
    ${history()}
    ${fold(
      t("parts.settings"),
      html`${match.opponentChoice()}
        <div class="row"><button @click=${() => stage.restart()}>${t("rps.settings.restart")}</button></div>`,
    )}
  `;
}

/** The last round, or two fists that wait for the next. The status line says the same.
 * @param {Match} match */
function hands({ view, early, run }) {
  const last = early || run || view.peeked ? undefined : view.recent.at(-1);
  const yours = last?.player ?? early ?? "rock";
  const theirs = last?.computer ?? view.peeked?.throw ?? "rock";
  const mood = last?.result ?? (early ? "early" : run ? "running" : "waiting");
  return keyed(
    last?.number,
    html`<div class="rps-hands ${mood}" aria-hidden="true">
      <div class="you"><svg viewBox="0 0 200 200">${armShapes(yours, "player")}</svg></div>
      <div class="computer"><svg viewBox="0 0 200 200">${armShapes(theirs, "computer")}</svg></div>
    </div>`,
  );
}

/** How many rounds there have been, and a bead for each of the latest. @param {View} view */
function beads({ rounds, recent }) {
  const count = html`<b data-rounds=${rounds}>${number(rounds)}</b>`;
  return html`<div class="rps-beads">
    <p>${rich("rps.play.rounds", { count: rounds, number: count })}</p>
    ${recent.map(({ result, kind }) => html`<i class="${TONES[result]} ${kind}"></i>`)}
  </div>`;
}
