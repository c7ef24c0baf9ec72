// The board by itself, for Play and for challenges: score, hands, latest rounds and buttons.
import "./board.css";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { statusLine } from "../../../shell/parts.js";
import { t } from "../../../shell/words.js";
import { armShapes, envelope } from "../art.js";
import { named } from "../match.js";
import { comingRound, strip } from "../strip.js";

/** @typedef {import("../match.js").Match} Match */

const COLUMNS = 10;
/** @type {Rps.Side[]} */
const SIDES = ["player", "computer"];

/** @param {Match} match
 * @param {{rules?: unknown, status?: unknown, controls?: unknown}} [instead] of the usual ones */
export const board = (
  match,
  { rules = t("rps.rules"), status = match.news(), controls = match.throwButtons() } = {},
) => html`<section class="board rps-play">
  ${match.score()}
  <p class="rules">${rules}</p>
  <div class="well">${hands(match)}${seal(match)}${latest(match.view)}</div>
  ${statusLine(status)}
  ${controls}
  <p class="rps-about soft">
    <b>${t(`rps.opponent.${match.view.opponent}`)}:</b> ${t(`rps.about.${match.view.opponent}`)}
  </p>
</section>`;

/** The last round, or two fists that wait for the next. The status line says the same.
 * @param {Match} match */
function hands({ view, early, run, shown }) {
  const yours = shown?.player ?? early ?? "rock";
  const theirs = shown?.computer ?? view.peeked?.throw ?? "rock";
  const state = shown?.result ?? (early ? "early" : run ? "running" : "poised");
  return keyed(
    shown?.number,
    html`<div class="rps-hands ${state}" aria-hidden="true">
      <div class="you"><svg viewBox="0 0 200 200">${armShapes(yours, "player")}</svg></div>
      <div class="computer"><svg viewBox="0 0 200 200">${armShapes(theirs, "computer")}</svg></div>
    </div>`,
  );
}

/** The envelope that holds the computer's next throw, once there is one. @param {Match} match */
function seal({ seal, view: { peeked } }) {
  if (!seal) return nothing;
  const label = peeked ? t("rps.seal.open", { throw: named(peeked.throw) }) : t("rps.seal.sealed");
  return keyed(
    seal,
    html`<div class="rps-seal" role="img" aria-label=${label} title=${label}>${envelope(peeked !== null)}</div>`,
  );
}

/** The winner of each round is ringed. @param {Rps.View} view */
function latest({ rounds, recent }) {
  const coming = Array.from({ length: COLUMNS - recent.length }, (_, at) =>
    comingRound(rounds + at + 1, SIDES),
  );
  /** @type {import("../strip.js").Marker} */
  const won = ({ result }, side) => result === (side === "player" ? "win" : "loss");
  return html`<div class="rps-latest" role="group" aria-label=${t("rps.strip.title")} data-rounds=${rounds}>
    ${strip(recent, SIDES, won, coming)}
  </div>`;
}
