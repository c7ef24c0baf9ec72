// The foot of the page: the manual and the preferences; or, in a frame, the ways out.
import { html, nothing } from "lit-html";
import { icon, logo } from "./icons.js";
import { isOneFile, manifest } from "./manifest.js";
import { asked, href } from "./preferences.js";
import { currentHash, prefer, shown, tabHref, wasVisited } from "./router.js";
import { redraw, warn } from "./screen.js";
import { gameKeys, linkTo } from "./share/link.js";
import { language, t } from "./words.js";

/** A page of the manual, in the visitor's language if it has been translated. @param {string} name */
export function manualPage(name) {
  const page = manifest.translated.find((each) => each === `${name}-${language}`) ?? name;
  return isOneFile ? href(`#manual/${page}`) : `docs/${page}.html`;
}

const HOST_PATIENCE_MS = 5000;

/** A download that fails tells the page nothing, so the host is asked first.
 * @param {Event} event */
async function downloadOneFile(event) {
  event.preventDefault();
  const asking = { method: "HEAD", signal: AbortSignal.timeout(HOST_PATIENCE_MS) };
  const answer = await fetch("outwit.html", { ...asking, cache: "no-store" }).catch(() => null);
  if (!answer?.ok) return warn({ key: "page.no_download" });
  Object.assign(document.createElement("a"), { href: "outwit.html", download: "" }).click();
}

export function footer() {
  const other = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
  const projector = asked.projector === "1" ? "0" : "1";
  const languages = Object.entries(manifest.languages).filter(([code]) => code !== language);
  return html`
    <footer>
      <nav aria-label=${t("page.more")}>
        <a href=${manualPage("index")}>${t("page.manual")}</a>
        ${manifest.games[shown.page]?.hasLesson ? html`<a href=${manualPage(`teach-${shown.page}`)}>${t("page.teachers")}</a>` : nothing}
        ${isOneFile ? nothing : html`<a href="outwit.html" download @click=${downloadOneFile}>${t("page.download")}</a>`}
        <a href=${isOneFile ? href("#manual/licences") : "licences.txt"}>${t("page.licences")}</a>
      </nav>
      <div>
        ${languages.map(
          ([code, name]) =>
            html`<button class="quiet" lang=${code} @click=${() => prefer("lang", code)}>${name}</button>`,
        )}
        <button class="quiet" @click=${() => prefer("theme", other)}>
          ${icon("theme")}${t(`page.theme.${other}`)}
        </button>
        <button class="quiet projector" @click=${() => prefer("projector", projector)}>
          ${icon(projector === "1" ? "projector" : "close")}<span>${t(`page.projector.${projector}`)}</span>
        </button>
      </div>
      <p>${t("language.credit")}</p>
    </footer>
  `;
}

/** @param {unknown} instead of the links to other tabs, unless it is null */
export function embeddedFooter(instead) {
  const tabs = shown.view ? manifest.games[shown.page].tabs : [];
  const others = tabs.filter((tab) => tab !== shown.tab && (tab === "play" || wasVisited(tab)));
  return html`
    <footer>
      ${instead ?? others.map((tab) => html`<a href=${tabHref(tab)}>${t(`page.to.${tab}`)}</a>`)}
      <a class="brand" href=${fullSite()} target="_blank" rel="noopener"
        >${logo}${t("page.full_site")}${icon("out")}</a>
    </footer>
  `;
}

/** The reader's game as keys of an address, and the moment of play that they are for.
 * @type {{moment: string, keys: Params | null}} */
let packed = { moment: "", keys: null };

/** A frame stores nothing, so its link out must carry the reader's game. */
function fullSite() {
  const { embed: _, ...preferences } = asked;
  const site = location.href.split(/[?#]/)[0];
  const { page, place } = shown;
  const live = place?.live;
  if (!live?.ready) return site + currentHash(preferences);
  const moment = `${page} ${live.id} ${live.revision}`;
  if (moment !== packed.moment) {
    packed = { moment, keys: packed.moment.startsWith(`${page} `) ? packed.keys : null };
    gameKeys(live).then((keys) => {
      if (packed.moment === moment) packed.keys = keys;
      redraw();
    });
  }
  return linkTo(site, { ...(packed.keys ?? shown.params), ...place?.params }, preferences);
}
