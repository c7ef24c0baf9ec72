// Skill: many games between two parties who make mistakes.
import { html, nothing } from "lit-html";
import { heatMap } from "../../../shell/heat-map.js";
import {
  choice,
  dataTable,
  fold,
  refusalLine,
  runBar,
  scoreBoard,
  slider,
  statusLine,
} from "../../../shell/parts.js";
import { number, percent, t } from "../../../shell/words.js";
import { freshSeed, seedOf } from "../why/seed.js";
import { ending, typed } from "./fields.js";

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

/** @typedef {{games: number, player_wins: number, computer_wins: number, rate: number,
 *   interval: number[]}} Tally */

/** @param {Stage} stage @param {Params} params */
export function draw(stage, params) {
  const { player, computer, games, start, misere, heaps, heapcount, coincount } = params;
  const table = { start, misere, heaps, heapcount, coincount, seed: seedOf(stage) };
  const run = stage.answer("lab.skill", { ...table, games, player, computer });
  const map = stage.answer("lab.heat_map", { ...table, player: "0", computer: "0" });
  const tally = (run.pending || run.stopped ? run.progress : null) ?? run.value;
  const grid = (map.pending || map.stopped ? map.progress : null) ?? map.value;
  const isShown = tally && !run.refusal;

  /** @param {"player" | "computer"} key */
  const errs = (key) => {
    const value = Number.parseInt(params[key], 10) || 0;
    return slider({
      label: t(`nim.lab.skill.errs.${key}`),
      value,
      text: percent(value / 100),
      onInput: (rate) => stage.setParams({ [key]: rate }),
    });
  };

  return html`<section class="panel">
      <h2>${t("nim.lab.skill.title")}</h2>
      <div class="columns">${errs("player")}${errs("computer")}</div>
      ${fold(t("nim.lab.skill.setup"), setUp(stage, params))}
      ${choice(
        t("nim.lab.skill.games"),
        GAMES.map((count) => [String(count), number(count)]),
        games,
        (count) => stage.setParams({ games: count }),
      )}
      ${runBar({
        label: t("nim.lab.skill.again"),
        running: run.pending || map.pending,
        share: run.pending ? (run.progress?.games ?? 0) / (run.progress?.of ?? 1) : mapShare(grid),
        onRun: () => stage.setParams({ seed: freshSeed() }),
        onStop: () => {
          run.stop();
          map.stop();
        },
      })}
      ${refusalLine(run.refusal)}
      ${isShown ? result(tally) : nothing}
      <div aria-busy=${run.pending}>${statusLine(isShown ? sentence(tally, run.pending) : "")}</div>
    </section>
    ${grid && !map.refusal ? html`<section class="panel">${everySkill(stage, grid)}</section>` : nothing}`;
}

/** @param {Json} grid */
const mapShare = (grid) => (grid ? grid.cells.length / grid.rates.length ** 2 : 0);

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

/** @param {Tally} tally */
const figures = ({ rate, interval: [low, high], games }) => ({
  rate: percent(rate, 1),
  low: percent(low, 1),
  high: percent(high, 1),
  count: games,
});

/** A count that is still running is not announced, or a screen reader would never stop.
 * @param {Tally & {exact: Fraction | null}} tally @param {boolean} isRunning */
function sentence(tally, isRunning) {
  if (isRunning) return t("nim.lab.skill.running");
  const exact = tally.exact && t("nim.lab.skill.exact", { chance: percent(tally.exact.value, 2) });
  return html`<span>${t("nim.lab.skill.won", figures(tally))}</span>
    <small>${t("nim.lab.skill.interval", figures(tally))} ${exact}</small>`;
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
  const cell = (/** @type {number} */ row, /** @type {number} */ column) => cells[row * rates.length + column];
  const [player, computer] = [t("nim.lab.skill.errs.player"), t("nim.lab.skill.errs.computer")];
  const head = [computer, player, ...["rate", "low", "high"].map((name) => t(`nim.lab.skill.head.${name}`))];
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
          ? t("nim.lab.skill.map.cell", { player: names[column], computer: names[row], ...figures(cell(row, column)) })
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
        csv: () => [head, ...cells.map((each) => [each.computer / 100, each.player / 100, each.rate, ...each.interval])],
      }),
    )}
  `;
}
