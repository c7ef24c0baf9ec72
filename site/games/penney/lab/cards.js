// The card version: exact chances over every order of one deck.
import { html, nothing } from "lit-html";
import { icon } from "../../../shell/icons.js";
import { dataTable, textField } from "../../../shell/parts.js";
import { percent, t } from "../../../shell/words.js";
import { chanceCell, fractionColumns, fractionHeads, headline } from "./figures.js";

/** @typedef {{patterns: string[], win: Fraction, loss: Fraction, draw: Fraction}} CardOdds */

/** @param {CardOdds} odds */
const verdict = ({ patterns: [first, second], win, loss }) =>
  t("penney.lab.cards.result", {
    first,
    second,
    win: percent(win.value, 2),
    loss: percent(loss.value, 2),
  });

/** @param {CardOdds} odds */
function table({ patterns, win, loss, draw }) {
  const [names, chances] = [
    [...patterns, t("penney.lab.cards.draw")],
    [win, loss, draw],
  ];
  return dataTable({
    caption: t("penney.lab.cards.table"),
    name: "penney-cards",
    head: [t("penney.lab.pattern"), t("penney.lab.chance")],
    rows: names.map((name, at) => [name, chanceCell(chances[at])]),
    csv: () => [
      [t("penney.lab.pattern"), ...fractionHeads()],
      ...names.map((name, at) => [name, ...fractionColumns(chances[at])]),
    ],
  });
}

/** @param {Stage} stage @param {Params} params */
export function cards(stage, { deck }) {
  const answer = stage.answer("lab.cards", { deck });
  return html`<section class="board">
    <p class="rules">${t("penney.lab.cards.intro")}</p>
    <div class="patterns">
      ${textField({
        label: t("penney.lab.cards.patterns"),
        hint: t("penney.lab.cards.hint"),
        value: deck,
        onInput: (text) => stage.setParams({ tool: "cards", deck: text }),
      })}
    </div>
    ${headline(answer, verdict)}
    ${answer.value ? html`<div ?inert=${answer.refusal}>${table(answer.value)}</div>` : nothing}
    <a class="button" href="#penney?cards=1">${t("penney.lab.cards.play")}${icon("next")}</a>
  </section>`;
}
