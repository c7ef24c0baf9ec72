// For players who suspect that the computer peeks: the seal, how to check it, and random play.
import { html, nothing } from "lit-html";
import { fold } from "../../../shell/parts.js";
import { t } from "../../../shell/words.js";
import { wax } from "../art.js";
import { luckChart } from "../luck-chart.js";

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
    <h2>${t("rps.trust.seal")}</h2>
    ${match.view.opponent === "impossible" ? html`<p>${t("rps.trust.impossible")}</p>` : check(match)}
    <h2>${t("rps.trust.random")}</h2>
    <p>${t("rps.random.about")}</p>
    ${match.randomButton()}
    ${match.view.random.rounds ? luckChart(match.view.random, "random", 300) : nothing}
  `;
  return () =>
    html`<div class="rps-trust">${fold(t("rps.trust.title"), isOpen ? content() : nothing, toggle)}</div>`;
}

/** The seal that was opened last, and how to hash it for yourself. @param {Match} match */
function check({ view, seal, sealSeen }) {
  const opened = seal && (view.peeked ?? view.opened);
  const about = html`<p>${t("rps.trust.about")}</p>`;
  if (!opened) return html`${about}<p class="note">${t("rps.trust.throw_first")}</p>`;
  const wasSeen = view.peeked || opened.digest === sealSeen;
  const round = view.rounds + (view.peeked ? 1 : 0);
  return html`${about}
    <dl>
      <dt>${t("rps.trust.digest", { round })}</dt>
      <dd><code data-check="digest">${opened.digest}</code></dd>
      <dt>${t("rps.trust.text")}</dt>
      <dd><code data-check="text">${opened.text}</code></dd>
      <dt>${t("rps.trust.command")}</dt>
      <dd><code data-check="command">printf %s '${opened.text}' | sha256sum</code></dd>
    </dl>
    ${wasSeen ? nothing : html`<p class="note">${t("rps.trust.unseen")}</p>`}`;
}
