// What an exercise draws of Nim.
import { html } from "lit-html";
import { t } from "../../shell/words.js";
import { marked } from "./board/runs.js";
import { board } from "./board.js";

export { board };

/** @param {{sum: [number, string][]} | (NimBoard & {shown: Record<string, NimMove>})} given */
export function picture(given) {
  if ("sum" in given) return binarySum(given.sum);
  const { shown, ...position } = given;
  const moves = Object.entries(shown).map(
    ([name, move]) => html`<figure>
      <figcaption><b>${t(`code.picture.${name}`)}</b></figcaption>
      ${board({ ...position, marks: marked(move, name === "yours" ? "you" : "hint") })}
    </figure>`,
  );
  return moves.length ? html`<div class="columns">${moves}</div>` : board(position);
}

/** @param {[number, string][]} rows the heaps and then their nim-sum, each also in binary */
const binarySum = (rows) => html`<div class="well code-case">
  <table aria-label=${t("code.picture.sum")}>
    ${rows.map(
      ([size, digits]) =>
        html`<tr><th scope="row">${size} =</th><td>${[...digits].join(" ")}</td></tr>`,
    )}
  </table>
</div>`;
