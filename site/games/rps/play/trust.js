// For players who suspect that the computer peeks: the seal, how to check it, and random play.
import { html, nothing } from "lit-html";
import { fold } from "../../../shell/parts.js";
import { t } from "../../../shell/words.js";
import { wax } from "../art.js";
import { randomPlay } from "../luck-chart.js";

/** @typedef {import("../match.js").Match} Match */

/** @param {string} label @param {string} text @param {string} name */
const line = (label, text, name) =>
  html`<p><span>${label}</span> <code data-seal=${name}>${text}</code></p>`;

/** The seal on the coming throw, and what the last one held. @param {Stage} stage @param {Match} match */
export function sealStrip(stage, match) {
  const { opened, peeked, opponent } = match.view;
  if (opponent === "impossible") return html`<p class="rps-seal">${t("rps.seal.none")}</p>`;
  const inside = stage.ready && (peeked ?? opened);
  const lines = match.seal
    ? html`${line(t("rps.seal.next"), match.seal, "next")}
      ${inside ? line(t(peeked ? "rps.seal.holds" : "rps.seal.held"), inside.text, "opened") : t("rps.seal.chosen")}`
    : t("rps.seal.sealing");
  return html`<div class="rps-seal computer">
    ${wax}
    <div>${lines}</div>
    <button class="small" data-move data-no-picture aria-disabled=${peeked !== null}
      @click=${() => match.peek()}>${t("rps.seal.peek")}</button>
  </div>`;
}

/** @param {Stage} stage @param {Match} match */
export function trustFold(stage, match) {
  let isOpen = false;
  /** @param {boolean} now */
  const toggle = (now) => {
    isOpen = now;
    stage.redraw();
  };
  const content = () => html`
    <h2>${t("rps.trust.random")}</h2>
    <p>${t("rps.random.about")}</p>
    ${randomPlay(match)}
    <h2>${t("rps.trust.seal")}</h2>
    ${match.view.opponent === "impossible" ? html`<p>${t("rps.trust.impossible")}</p>` : check(match)}
  `;
  return () =>
    html`<div class="rps-trust">${fold(t("rps.trust.title"), isOpen ? content() : nothing, toggle)}</div>`;
}

/** @param {string} label @param {string} text @param {string} name */
const exhibit = (label, text, name) =>
  html`<dt>${label}</dt><dd><code data-check=${name}>${text}</code></dd>`;

/** The seal that was opened last, and how to hash it for yourself. @param {Match} match */
function check({ view, seal, sealSeen }) {
  const opened = seal && (view.peeked ?? view.opened);
  const round = view.rounds + (view.peeked ? 1 : 0);
  const isUnseen = opened && !view.peeked && opened.digest !== sealSeen;
  const proof = opened
    ? [
        exhibit(t("rps.trust.digest", { round }), opened.digest, "digest"),
        exhibit(t("rps.trust.text"), opened.text, "text"),
        exhibit(t("rps.trust.command"), `printf %s '${opened.text}' | sha256sum`, "command"),
      ]
    : nothing;
  return html`
    <p>${t("rps.trust.about")}</p>
    <dl>${proof}${seal && !view.peeked ? exhibit(t("rps.trust.coming"), seal, "coming") : nothing}</dl>
    ${opened ? nothing : html`<p class="note">${t("rps.trust.throw_first")}</p>`}
    ${isUnseen ? html`<p class="note">${t("rps.trust.unseen")}</p>` : nothing}
  `;
}
