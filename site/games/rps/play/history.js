// Every round, a page at a time, so that the page is no bigger after ten thousand.
import { html, nothing } from "lit-html";
import { icon } from "../../../shell/icons.js";
import { dataTable, fold } from "../../../shell/parts.js";
import { number, t } from "../../../shell/words.js";
import { resultWord } from "../match.js";
import { saveButton } from "../save-button.js";

/** @param {import("../match.js").Round} round */
const row = (round) => [
  number(round.number),
  t(`rps.button.${round.player}`),
  t(`rps.button.${round.computer}`),
  html`${resultWord(round.result)}
    ${round.kind === "own" ? nothing : html`<small>${t(`rps.kind.${round.kind}`)}</small>`}`,
];

/** @param {Stage} stage */
export function historyFold(stage) {
  /** The page to show, counted from the newest; 0 while the fold is shut. */
  let wanted = 0;
  /** @param {number} page */
  const turnTo = (page) => {
    wanted = page;
    stage.redraw();
  };

  const content = () => {
    const { value } = stage.answer("play.history", { page: wanted }, { live: true });
    if (!value?.rounds.length) return html`<p class="soft">${t("rps.history.empty")}</p>`;
    const { page, pages, rounds } = value;
    /** @param {number} to @param {unknown} label */
    const button = (to, label) => {
      const isOff = to < 1 || to > pages || to === page;
      return html`<button class="quiet small" aria-disabled=${isOff}
        @click=${() => isOff || turnTo(to)}>${label}</button>`;
    };
    return html`
      ${dataTable({
        caption: t("rps.history.page", { from: rounds.at(-1).number, to: rounds[0].number }),
        head: [t("rps.history.round"), t("side.you"), t("side.computer"), t("rps.history.result")],
        rows: rounds.map(row),
      })}
      <div class="row centred">
        ${button(1, t("rps.history.newest"))}
        ${button(page - 1, html`${icon("back")}${t("rps.history.newer")}`)}
        ${button(page + 1, html`${t("rps.history.older")}${icon("next")}`)}
        ${button(pages, t("rps.history.oldest"))}
        ${saveButton(stage, t("rps.history.save"), "rps-history", "lab.history_csv")}
      </div>`;
  };
  return () =>
    fold(t("rps.history.title"), wanted ? content() : nothing, (isOpen) => turnTo(Number(isOpen)));
}
