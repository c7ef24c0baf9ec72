// Any position: who wins, and every winning move.
import { html, nothing } from "lit-html";
import { csvButton, dataTable, refusalLine, statusLine } from "../../../shell/parts.js";
import { t } from "../../../shell/words.js";
import { columns, letter } from "../why/columns.js";
import { ending, playButton, typed } from "./fields.js";

export const defaults = { heaps: "3,4,5", misere: "1", rule: "nim" };

/** @param {Stage} stage @param {Params} params */
export function draw(stage, params) {
  const { heaps, misere, rule } = params;
  const { value, refusal } = stage.answer("lab.position", { heaps, misere, rule });
  return html`<section class="panel">
    <h2>${t("nim.lab.position.title")}</h2>
    <div class="columns">
      ${typed(stage, params, "heaps", t("nim.lab.heaps"), t("nim.lab.heaps.hint"))}
      ${typed(stage, params, "rule", t("nim.lab.rule"), t("nim.lab.position.rule_hint"))}
      ${ending(stage, value?.misere ?? misere === "1")}
    </div>
    ${refusalLine(refusal)}
    ${statusLine(value && !refusal ? verdict(value) : "")}
    ${value && !refusal ? solution(value) : nothing}
  </section>`;
}

/** @param {Json} solved */
function verdict({ winning, moves }) {
  if (winning === null) return t("nim.lab.position.unsolved");
  if (!winning) return t("nim.lab.position.lost");
  return moves.length ? t("nim.lab.position.won", { count: moves.length }) : t("nim.lab.position.stuck");
}

/** @param {Json} solved */
function solution({ heaps, misere, rule, method, moves, table, playable }) {
  const isNim = rule === "nim";
  const game = { heaps: heaps.join(), misere: misere ? "1" : "0", start: "p" };
  return html`
    <p class="rules">${t(method)}</p>
    <div class="columns">
      ${table ? binary(table, t(isNim ? "nim.why.heap" : "nim.lab.value.short")) : nothing}
      ${moves.length ? winningMoves(moves) : nothing}
    </div>
    ${playable ? html`<div class="row centred">${playButton(t("nim.lab.position.play"), isNim ? game : { rule, ...game })}</div>` : nothing}
  `;
}

/** @param {import("../why/columns.js").Table} table @param {string} heading */
function binary(table, heading) {
  const rows = () => [
    ["", heading, ...table.sizes],
    ...table.rows.map(({ coins, bundles }, row) => [
      letter(row),
      coins,
      ...table.sizes.map((size) => Number(bundles.includes(size))),
    ]),
  ];
  return html`<div>
    <div class="caption"><b>${t("nim.why.bundles")}</b>${csvButton("nim-binary", rows)}</div>
    ${columns(table, { heading, coins: table.sizes.length <= 4 && table.rows.length <= 6 })}
  </div>`;
}

/** @param {{heap: string, from: number, take: number, left: number[]}[]} moves */
const winningMoves = (moves) =>
  dataTable({
    caption: t("nim.lab.position.moves"),
    name: "nim-winning-moves",
    head: ["heap", "from", "take", "left"].map((name) => t(`nim.lab.position.head.${name}`)),
    rows: moves.map(({ heap, from, take, left }) => [heap, from, take, left.join(" + ") || 0]),
  });
