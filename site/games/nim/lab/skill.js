// Skill: many games between two parties who make mistakes.
import { html, nothing } from "lit-html";
import { heatMap } from "../../../shell/heat-map.js";
import { freshSeed, seedOf } from "../../../shell/params.js";
import {
  choice,
  dataTable,
  fold,
  refusalLine,
  scoreBoard,
  slider,
  statusLine,
} from "../../../shell/parts.js";
import { number, percent, t } from "../../../shell/words.js";
import { ending, typed, workBar } from "./fields.js";

export const defaults = {
  player: "20",
  computer: "10",
  games: "10000",
  start: "r",
  misere: "1",
  heaps: "3,4,5",
  heapcount: "3-15",
  coincount: "1-20",
  seed: "",
};

const GAMES = [1000, 10_000, 100_000, 1_000_000];
const FINELY_COUNTED = 100_000;
const DUST = 1e-6; // what floating point leaves over

/** @typedef {{games: number, player_wins: number, computer_wins: number, rate: number,
 *   interval: number[]}} Tally */

/** What long work has to show: its count so far, or its last answer until there is one.
 * @param {ReturnType<Stage["answer"]>} work */
function latest({ refusal, pending, stopped, progress, value }) {
  if (refusal) return null;
  return stopped ? progress : ((pending ? progress : null) ?? value);
}

/** @param {Stage} stage @param {Params} params */
export function draw(stage, params) {
  const { player, computer, games, start, misere, heaps, heapcount, coincount } = params;
  const table = { start, misere, heaps, heapcount, coincount, seed: seedOf(stage) };
  const run = stage.answer("lab.skill", { ...table, games, player, computer });
  const map = stage.answer("lab.heat_map", { ...table, player: "0", computer: "0" });
  const [tally, grid] = [latest(run), latest(map)];

  /** @param {"player" | "computer"} key @param {string} side */
  const errs = (key, side) => {
    const value = Number.parseInt(params[key], 10) || 0;
    return html`<div class="errs ${side}">${slider({
      label: t(`nim.lab.skill.errs.${key}`),
      value,
      text: percent(value / 100),
      onInput: (rate) => stage.setParams({ [key]: rate }),
    })}</div>`;
  };

  return html`<section class="panel">
      <h2>${t("nim.lab.skill.title")}</h2>
      <p class="soft">${t("nim.lab.skill.intro")}</p>
      <div class="columns">${errs("player", "you")}${errs("computer", "computer")}</div>
      ${tally ? result(tally) : nothing}
      <div class="tally">${statusLine(tally ? sentence(tally, run.pending) : "")}</div>
      ${refusalLine(run.refusal)}
      ${workBar(t("nim.lab.skill.again"), [run, map], () => stage.setParams({ seed: freshSeed() }))}
      ${choice(
        t("nim.lab.skill.games"),
        GAMES.map((count) => [String(count), number(count)]),
        games,
        (count) => stage.setParams({ games: count }),
      )}
      ${fold(t("nim.lab.skill.setup"), setUp(stage, params))}
    </section>
    ${grid ? html`<section class="panel">${everySkill(stage, grid)}</section>` : nothing}`;
}

/** @param {Stage} stage @param {Params} params */
function setUp(stage, params) {
  const isRandom = params.heaps.trim().toLowerCase() === "random";
  return html`
    ${choice(
      t("nim.lab.skill.start"),
      ["p", "c", "r", "a"].map((start) => [start, t(`nim.lab.skill.start.${start}`)]),
      params.start,
      (start) => stage.setParams({ start }),
    )}
    <div class="columns">
      ${ending(stage, params.misere === "1")}
      ${choice(
        t("nim.lab.skill.deal"),
        [
          [defaults.heaps, t("nim.lab.skill.deal.same")],
          ["random", t("nim.lab.skill.deal.random")],
        ],
        isRandom ? "random" : defaults.heaps,
        (heaps) => stage.setParams({ heaps }),
      )}
    </div>
    <div class="columns">
      ${
        isRandom
          ? [
              typed(stage, params, "heapcount", t("nim.lab.skill.heapcount")),
              typed(stage, params, "coincount", t("nim.lab.skill.coincount")),
            ]
          : typed(stage, params, "heaps", t("nim.lab.heaps"), t("nim.lab.heaps.hint"))
      }
    </div>
  `;
}

/** An interval is rounded outwards, so that it never claims more than the games have shown.
 * @param {Tally} tally */
function figures({ rate, interval: [low, high], games }) {
  const digits = games < FINELY_COUNTED ? 1 : 2;
  const steps = 100 * 10 ** digits;
  const ends = [Math.floor(low * steps + DUST) / steps, Math.ceil(high * steps - DUST) / steps];
  const [from, to] = ends.map((end) => percent(end, digits));
  return { rate: percent(rate, digits), low: from, high: to, count: games, ends };
}

/** A count that is still running is not announced, or a screen reader would never stop.
 * @param {Tally & {exact: number | null}} tally @param {boolean} isRunning */
function sentence(tally, isRunning) {
  if (isRunning) return t("nim.lab.skill.running");
  const { exact } = tally;
  const shown = figures(tally);
  const notes = [t("nim.lab.skill.interval", shown)];
  if (exact !== null) {
    const isMissed = exact < shown.ends[0] || exact > shown.ends[1];
    const key = isMissed ? "nim.lab.skill.missed" : "nim.lab.skill.exact";
    notes.push(t(key, { chance: percent(exact, 2) }));
  }
  return html`${t("nim.lab.skill.won", shown)} <small>${notes.join(" ")}</small>`;
}

/** @param {Tally} tally */
const result = ({ player_wins, computer_wins, rate, interval: [low, high] }) => html`
  ${scoreBoard({ you: player_wins, computer: computer_wins })}
  <div class="share" aria-hidden="true" style="--rate:${rate};--low:${low};--high:${high}"><i></i></div>
`;

/** @param {Stage} stage
 * @param {{rates: number[], games: number, cells: (Tally & {player: number, computer: number})[]}} grid */
function everySkill(stage, { rates, games, cells }) {
  const names = rates.map((rate) => percent(rate / 100));
  const cell = (/** @type {number} */ row, /** @type {number} */ column) =>
    cells[row * rates.length + column];
  const [player, computer] = [t("nim.lab.skill.errs.player"), t("nim.lab.skill.errs.computer")];
  const head = [
    computer,
    player,
    ...["rate", "low", "high"].map((name) => t(`nim.lab.skill.head.${name}`)),
  ];
  return html`
    ${heatMap({
      title: t("nim.lab.skill.map"),
      name: "nim-skill",
      summary: t("nim.lab.skill.map.summary", { games }),
      rows: names,
      columns: names,
      rowLabel: computer,
      columnLabel: player,
      values: rates.map((_, row) => rates.map((_, column) => cell(row, column)?.rate ?? null)),
      describe: (row, column) =>
        cell(row, column)
          ? t("nim.lab.skill.map.cell", {
              player: names[column],
              computer: names[row],
              ...figures(cell(row, column)),
            })
          : "",
      onPick: (row, column) => stage.setParams({ computer: rates[row], player: rates[column] }),
    })}
    ${fold(
      t("nim.lab.as_table"),
      dataTable({
        caption: t("nim.lab.skill.map"),
        name: "nim-skill",
        head,
        rows: cells.map((each) => [
          ...[each.computer, each.player].map((rate) => percent(rate / 100)),
          ...[each.rate, ...each.interval].map((share) => percent(share, 1)),
        ]),
        csv: () => [
          head,
          ...cells.map((each) => [
            each.computer / 100,
            each.player / 100,
            each.rate,
            ...each.interval,
          ]),
        ],
      }),
    )}
  `;
}
