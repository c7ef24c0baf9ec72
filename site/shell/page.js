// The frame around every view: the same controls, in the same place.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { engine, start } from "./engine.js";
import { icon, logo } from "./icons.js";
import { isOneFile, manifest } from "./manifest.js";
import { missing, trouble } from "./parts.js";
import { asked } from "./preferences.js";
import { currentHash, href, isRouting, prefer, shown, tabHref } from "./router.js";
import { warn, warning } from "./screen.js";
import { write } from "./storage.js";
import { language, needWords, percent, t } from "./words.js";

export function title() {
  if (!shown.live) return "Outwit";
  const tab = shown.tab === "play" ? "" : `${t(`tab.${shown.tab}`)} · `;
  return `${tab}${t(`${shown.page}.name`)} · Outwit`;
}

export function page() {
  const isEmbedded = asked.embed === "1";
  return html`
    ${isEmbedded ? nothing : masthead()}
    <main tabindex="-1" aria-busy=${isRouting || Boolean(shown.live?.pending)}>
      ${shown.live ? heading(isEmbedded) : nothing}
      ${failure()}
      <div class="view">${keyed(shown, shown.draw ? (shown.draw() ?? waiting()) : missing())}</div>
      ${alert()}
    </main>
    ${isEmbedded ? embeddedFooter() : footer()}
  `;
}

/** @param {boolean} isCurrent */
const current = (isCurrent) => (isCurrent ? "page" : nothing);

const masthead = () => html`
  <header class="masthead">
    <a class="brand" href=${href("#")} aria-label="Outwit">${logo}<span>Outwit</span></a>
    <nav aria-label=${t("page.games")}>
      ${Object.keys(manifest.games).map(
        (game) => html`<a href=${href(`#${game}`)} aria-current=${current(game === shown.page)}
          >${t(`${game}.short`)}</a>`,
      )}
    </nav>
  </header>
`;

/** @param {boolean} isEmbedded */
function heading(isEmbedded) {
  const name = html`<h1>${t(`${shown.page}.name`)}</h1>`;
  if (isEmbedded) return html`<div class="heading">${name}${loading()}</div>`;
  const share = () =>
    Promise.all([import("./share/dialog.js"), needWords("share")]).then(
      ([{ openShare }]) => openShare(),
      offline,
    );
  return html`
    <div class="heading">
      ${name}
      <nav class="tabs" aria-label=${t("page.tabs")}>
        ${manifest.games[shown.page].tabs.map(
          (tab) => html`<a href=${tabHref(tab)}
            aria-current=${current(tab === shown.tab)}>${t(`tab.${tab}`)}</a>`,
        )}
      </nav>
      <button class="quiet share" @click=${share}>${icon("share")}<span>${t("page.share")}</span></button>
      ${loading()}
    </div>
  `;
}

const offline = () => warn({ key: "asset.failed" });

function loading() {
  if (engine.state !== "loading") return nothing;
  const isArriving = !isOneFile && engine.arrived < 1;
  const label = isArriving
    ? t("engine.fetching", { share: percent(engine.arrived) })
    : t("engine.starting");
  // The bar is never indeterminate, since drawing that takes time from Python's start.
  return html`<label class="loading">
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

/** @param {string} key @param {string} value */
function choose(key, value) {
  write(key, value);
  prefer({ [key]: value });
}

/** @param {string} name */
const manualPage = (name) => (isOneFile ? href(`#manual/${name}`) : `docs/${name}.html`);

function footer() {
  const other = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  const languages = Object.entries(manifest.languages).filter(([code]) => code !== language);
  return html`
    <footer>
      <nav aria-label=${t("page.more")}>
        <a href=${manualPage("index")}>${t("page.manual")}</a>
        ${manifest.games[shown.page]?.hasLesson ? html`<a href=${manualPage(`teach-${shown.page}`)}>${t("page.teachers")}</a>` : nothing}
        ${isOneFile ? nothing : html`<a href="outwit.html" download>${t("page.download")}</a>`}
        <a href=${isOneFile ? href("#manual/licences") : "licences.txt"}>${t("page.licences")}</a>
      </nav>
      <div>
        ${languages.map(
          ([code, name]) =>
            html`<button class="quiet" lang=${code} @click=${() => choose("lang", code)}>${name}</button>`,
        )}
        <button class="quiet" @click=${() => choose("theme", other)}>
          ${icon("theme")}${t(`page.theme.${other}`)}
        </button>
      </div>
      <p>${t("language.credit")}</p>
    </footer>
  `;
}

function embeddedFooter() {
  const { embed: _, ...preferences } = asked;
  const site = location.href.split("#")[0] + currentHash(preferences);
  return html`
    <footer>
      ${
        shown.live && shown.tab !== "play"
          ? html`<a href=${href(`#${shown.page}`)}>${t("page.to_game")}</a>`
          : nothing
      }
      <a class="brand" href=${site} target="_blank" rel="noopener"
        >${logo}${t("page.full_site")}${icon("out")}</a>
    </footer>
  `;
}
