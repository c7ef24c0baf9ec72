// A round robin's results: the ranking, the forfeits and all the pairs.
import { html, nothing } from "lit-html";
import { dataTable } from "../../../shell/parts.js";
import { signed, t } from "../../../shell/words.js";
import { leadBar, span } from "./match.js";

/** @typedef {import("./round-robin.js").RoundRobin} RoundRobin */

const COUNTS = /** @type {const} */ (["won", "drawn", "lost"]);

/** @param {Arena["stage"]} stage @param {RoundRobin} robin */
export function ranking(stage, { standings, scores }) {
  const most = Math.max(1, ...standings.flatMap(({ low, high }) => [-low, high]));
  const csv = async () => {
    const rows = await stage.ask("arena.sheet", { scores });
    return rows.map((row) => row.map((cell) => (cell instanceof Object ? t(cell) : cell)));
  };
  const heading = (/** @type {string} */ column) => t(`arena.column.${column}`);
  return html`
    <div class="ranking">
      ${dataTable({
        caption: t("arena.standings"),
        name: "arena-standings",
        csv,
        head: [heading("name"), heading("lead"), COUNTS.map(heading).join(" · ")],
        rows: standings.map((line) => [
          html`<div><span class="rank" data-rank=${line.rank}>${line.rank}</span> <bdi>${line.name}</bdi></div>`,
          html`<div>
            ${leadBar(line.lead, [line.low, line.high], most)}
            <span class="result"><b>${signed(line.lead)}</b> <small>${span([line.low, line.high])}</small></span>
          </div>`,
          COUNTS.map((column) => line[column]).join(" · "),
        ]),
      })}
    </div>
    <p class="soft">${t("arena.standings.about")} ${t("arena.standings.interval")}</p>
    ${standings.map(({ name, forfeits: count, fault: cause }) =>
      count ? html`<p class="note">${t("arena.forfeited", { name, count, cause })}</p>` : nothing,
    )}
  `;
}

/** @param {RoundRobin} robin @param {number} rounds */
export function allPairs({ standings, scores }, rounds) {
  const byPair = new Map(scores.map((score) => [`${score.name}\n${score.opponent}`, score]));
  /** @param {MatchScore} [score] */
  const cell = (score) => {
    if (!score) return "";
    const strength = score.verdict === "drawn" ? 0 : 12 + (30 * Math.abs(score.lead)) / rounds;
    return html`<span class=${score.lead < 0 ? "computer" : "you"} style="--strength:${strength}%"
      >${score.fault ? t("arena.verdict.forfeit") : signed(score.lead)}</span>`;
  };
  return html`<div class="pairs">
    ${dataTable({
      caption: t("arena.pairs.about"),
      head: ["", ...standings.map(({ name }) => html`<bdi>${name}</bdi>`)],
      rows: standings.map(({ name }) => [
        html`<bdi>${name}</bdi>`,
        ...standings.map((other) => cell(byPair.get(`${name}\n${other.name}`))),
      ]),
    })}
  </div>`;
}
