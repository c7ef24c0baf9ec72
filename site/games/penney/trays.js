// The two trays that hold the patterns: yours, whose pieces turn over, and the computer's.
import "./trays.css";
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../../shell/words.js";
import { card, coin, sideName, spelt } from "./art.js";

/** @param {string} side @param {boolean} cards */
const piece = (side, cards) => keyed(side, (cards ? card : coin)(side));

/** @param {string} faces */
const shape = (faces) => (faces.length > 5 ? "halved" : "");

/** @param {string} faces @param {(at: number) => void} turnOver */
export const yourTray = (faces, turnOver, cards = false) => html`
  <div class="penney-tray you ${shape(faces)}" role="group" aria-label=${t("penney.play.yours")}>
    <b aria-hidden="true">${t("side.you")}</b>
    <div>${[...faces].map(
      (side, at) => html`<button @click=${() => turnOver(at)}
        aria-label=${t(cards ? "penney.play.card" : "penney.play.coin", { number: at + 1, side: sideName(side) })}
        >${piece(side, cards)}</button>`,
    )}</div>
  </div>
`;

/** @param {string} faces all `?` until the computer has picked */
export const theirTray = (faces, cards = false) => html`
  <div class="penney-tray computer ${shape(faces)}" role="img"
    aria-label=${faces.includes("?") ? t("penney.play.waits") : t("penney.play.theirs", { pattern: spelt(faces) })}>
    <b>${t("side.computer")}</b>
    <div>${[...faces].map((side) => html`<span>${piece(side, cards)}</span>`)}</div>
  </div>
`;
