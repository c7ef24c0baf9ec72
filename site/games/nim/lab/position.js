// Any position: who wins, and every winning move.
import { html, nothing } from "lit-html";
import { format } from "../../../shell/address.js";
import { csvButton, dataTable, refusalLine, statusLine } from "../../../shell/parts.js";
import { t } from "../../../shell/words.js";
import { letter } from "../board/runs.js";
import { columns } from "../why/columns.js";
import { ending, playButton, typed } from "./fields.js";

export const defaults = { heaps: "3,4,5", misere: "1", rule: "nim" };

// A bigger table has no room for coins or buttons on a phone, so it shows only digits.
const MOST_DRAWN = { columns: 4, rows: 8 };
const MOST_BESIDE = 6; // columns, in a table that leaves room for the moves

/** @typedef {{heap: string, from: number, take: number, left: number[], after: number[]}} Move */

/** @param {Stage} stage @param {Params} params */
export function draw(stage, params) {
  const { heaps, misere, rule } = params;
  const { value, refusal } = stage.answer("lab.position", { heaps, misere, rule });
  const solved = refusal ? null : value;
  return html`<section class="panel position">
    <h2>${t("nim.lab.position.title")}</h2>
    <div class="fields">
      ${typed(stage, params, "heaps", t("nim.lab.heaps"), t("nim.lab.heaps.hint"))}
      ${typed(stage, params, "rule", t("nim.lab.rule"), t("nim.lab.position.rule_hint"))}
      ${ending(stage, solved?.misere ?? misere === "1")}
    </div>
    ${refusalLine(refusal)}
    <div class="verdict ${solved?.winning ? "won" : ""}" ?data-empty=${!solved}>
      ${statusLine(solved ? html`${verdict(solved)} <small>${t(solved.method)}</small>` : "")}
    </div>
    ${solved ? solution(stage, solved) : nothing}
  </section>`;
}

/** @param {Json} solved */
function verdict({ winning, moves }) {
  if (winning === null) return t("nim.lab.position.unsolved");
  if (!winning) return t("nim.lab.position.lost");
  if (!moves.length) return t("nim.lab.position.stuck");
  return t("nim.lab.position.won", { count: moves.length });
}

/** @param {Stage} stage @param {Json} solved */
function solution(stage, solved) {
  const { heaps, misere, rule, moves, table, playable } = solved;
  const game = { heaps: heaps.join(), misere: misere ? "1" : "0", start: "p" };
  const play = playButton(t("nim.lab.position.play"), rule === "nim" ? game : { rule, ...game });
  return html`
    <div class=${table?.sizes.length > MOST_BESIDE ? "stack" : "columns"}>
      ${table ? binary(stage, solved) : nothing}
      ${moves.length ? winningMoves(solved) : nothing}
    </div>
    ${playable ? html`<div class="row centred">${play}</div>` : nothing}
  `;
}

/** @param {Stage} stage
 * @param {{table: import("../why/columns.js").Table, heaps: number[], rule: string}} solved */
function binary(stage, { table, heaps, rule }) {
  const isNim = rule === "nim";
  const heading = t(isNim ? "nim.why.heap" : "nim.lab.value.short");
  const coins =
    isNim && table.sizes.length <= MOST_DRAWN.columns && table.rows.length <= MOST_DRAWN.rows;
  const rows = () => [
    ["", heading, ...table.sizes],
    ...table.rows.map(({ coins, bundles }, row) => [
      letter(row),
      coins,
      ...table.sizes.map((size) => Number(bundles.includes(size))),
    ]),
  ];
  /** @param {number} row @param {number} size */
  const flip = (row, size) =>
    stage.setParams({ heaps: heaps.map((heap, at) => (at === row ? heap ^ size : heap)).join() });
  const onTap = coins ? flip : undefined;
  return html`<div>
    <div class="caption">
      <b>${t("nim.why.bundles")} ${onTap ? html`<small>${t("nim.lab.position.tap")}</small>` : nothing}</b>
      ${csvButton("nim-binary", rows)}
    </div>
    ${columns(table, { heading, coins, onTap })}
  </div>`;
}

/** @param {{moves: Move[], rule: string, misere: boolean}} solved */
function winningMoves({ moves, rule, misere }) {
  const head = ["heap", "from", "take", "left"].map((name) => t(`nim.lab.position.head.${name}`));
  const rows = moves.map(({ heap, from, take, left }) => [heap, from, take, left.join("+") || 0]);
  /** A link, so that Back takes the move back. @param {Move} move @param {number} at */
  const tryIt = ({ heap, after }, at) => {
    const params = { heaps: after.join(), rule, misere: misere ? "1" : "0" };
    return html`<a class="button small" href=${format({ page: "nim", tab: "lab", params })}
      aria-label=${t("nim.lab.position.try_move", { heap, left: rows[at][3] })}>${t("nim.lab.position.try")}</a>`;
  };
  return dataTable({
    caption: t("nim.lab.position.moves"),
    name: "nim-winning-moves",
    head: [...head, ""],
    rows: moves.map((move, at) => [...rows[at], tryIt(move, at)]),
    csv: () => [head, ...rows],
  });
}
