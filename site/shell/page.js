// The frame around every view: the same controls, in the same place.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { engine, start } from "./engine.js";
import { isAlone } from "./figures.js";
import { embeddedFooter, footer } from "./footer.js";
import { notes } from "./history-entry.js";
import { icon, logo } from "./icons.js";
import { isOneFile, manifest } from "./manifest.js";
import { missing, trouble } from "./parts.js";
import { asked, href } from "./preferences.js";
import { isRouting, shown, tabHref } from "./router.js";
import { offer, offered, warn, warning } from "./screen.js";
import { share } from "./share/open.js";
import { storageTrouble } from "./storage.js";
import { percent, t } from "./words.js";

export function page() {
  const isEmbedded = asked.embed === "1";
  // Drawn first, since drawing is what asks.
  const view = shown.draw ? (shown.draw() ?? waiting()) : missing();
  return html`
    ${isEmbedded ? nothing : masthead()}
    <main tabindex="-1" aria-busy=${isRouting || Boolean(shown.place?.live?.pending)}
      ?data-asking=${shown.place?.isAsking}>
      ${shown.isShared && !isAlone() ? heading(isEmbedded) : nothing}
      ${isAlone() ? html`<h1 class="spoken">${shown.title?.()}</h1>` : nothing}
      ${failure()}${unsaved()}
      ${wayBackToChallenge()}
      <div aria-live="polite">${wayBack()}</div>
      <div class="view">${keyed(shown, view)}</div>
      ${alert()}
    </main>
    ${isEmbedded ? embeddedFooter(isAlone() ? loading() : null) : footer()}
  `;
}

/** @param {boolean} isCurrent */
const current = (isCurrent) => (isCurrent ? "page" : nothing);

const masthead = () => html`
  <header class="masthead ${shown.isShared ? "over-a-game" : ""}">
    <a class="brand" href=${href("#")} aria-label="Outwit">${logo}<span>Outwit</span></a>
    <nav aria-label=${t("page.games")}>
      ${Object.keys(manifest.games).map(
        (game) => html`<a href=${href(`#${game}`)} aria-current=${current(game === shown.page)}
          >${t(`${game}.name`)}</a>`,
      )}
    </nav>
  </header>
`;

/** @param {boolean} isEmbedded */
function heading(isEmbedded) {
  const name = html`<h1>${shown.view ? t(`${shown.page}.name`) : shown.title?.()}</h1>`;
  if (isEmbedded) return html`<div class="heading">${name}${loading()}</div>`;
  return html`
    <div class="heading">
      <a class="brand" href=${href("#")} aria-label="Outwit">${logo}</a>
      ${name}
      ${shown.view ? tabs() : nothing}
      <button class="quiet share" @click=${() => share()}>${icon("share")}<span>${t("page.share")}</span></button>
      ${loading()}
    </div>
  `;
}

const tabs = () => html`
  <nav class="tabs" aria-label=${t("page.tabs")}>
    ${manifest.games[shown.page].tabs.map(
      (tab) => html`<a href=${tabHref(tab)}
        aria-current=${current(tab === shown.tab)}>${t(`tab.${tab}`)}</a>`,
    )}
  </nav>
`;

function unsaved() {
  const cause = storageTrouble();
  if (!cause) return nothing;
  return html`<div class="trouble">
    <p role="alert">${t(`page.storage.${cause}`)}</p>
    <button @click=${() => share("keep")}>${t("page.storage.save")}</button>
  </div>`;
}

function wayBackToChallenge() {
  const { returnTo } = notes();
  if (!returnTo) return nothing;
  return html`<a class="invitation return" href=${href(returnTo)}>${icon("back")}${t("page.to_challenge")}</a>`;
}

function wayBack() {
  if (!offered) return nothing;
  const { says, label, undo } = offered;
  const goBack = async () => {
    offer(null);
    document.querySelector("main")?.focus({ preventScroll: true });
    await undo();
  };
  return html`<div class="way-back">
    <p>${t(says)}</p>
    <button class="small" @click=${() => goBack().catch(warn)}>${t(label)}</button>
    <button class="quiet" aria-label=${t("page.dismiss")} @click=${() => offer(null)}>${icon("close")}</button>
  </div>`;
}

function loading() {
  if (engine.state !== "loading") return nothing;
  const isArriving = !isOneFile && engine.arrived < 1;
  const label = isArriving
    ? t("engine.fetching", { share: percent(engine.arrived) })
    : t("engine.starting");
  // The bar is never indeterminate, since drawing that takes time from Python's start.
  const isOverText = !shown.view || shown.tab === "lab";
  return html`<label class="loading ${isOverText ? "slim" : ""}">
    <progress value=${isArriving ? engine.arrived : 1}></progress><span>${label}</span>
  </label>`;
}

const waiting = () => html`<div class="board waiting">${logo}<p>${t("page.setting_up")}</p></div>`;

function failure() {
  if (!engine.failure || !shown.draw) return nothing;
  const isHopeless = ["engine.no_wasm", "asset.file_cut_off"].includes(engine.failure.key);
  return trouble(t("engine.failed", { cause: engine.failure }), isHopeless ? null : start);
}

function alert() {
  if (!warning) return nothing;
  // Keyed, so that the same refusal twice is announced twice.
  return keyed(
    warning,
    html`<div class="alert">
      <p role="alert">${t(warning)}</p>
      <button class="quiet" aria-label=${t("page.dismiss")} @click=${() => warn(null)}>
        ${icon("close")}
      </button>
    </div>`,
  );
}
