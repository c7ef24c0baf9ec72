// Saved games: as files, and on this browser's shelf.
import { html, nothing } from "lit-html";
import { download } from "../download.js";
import { call, persist } from "../engine.js";
import { icon } from "../icons.js";
import { liveGames } from "../live-game.js";
import { manifest } from "../manifest.js";
import { Refusal } from "../refusal.js";
import { openKept, openRecord, shown, unusualOptions } from "../router.js";
import { forgetAll, isPlayed, keptGames } from "../storage.js";
import { language, t } from "../words.js";

export function saveButton() {
  const save = async () => {
    await shown.live?.settled();
    const text = `${JSON.stringify(shown.live?.record)}\n`;
    download(`outwit-${shown.page}.json`, text, "application/json");
  };
  return html`<button @click=${save}>${icon("download")}${t("keep.save")}</button>`;
}

/** @param {File} file */
async function openFile(file) {
  if (file.size > manifest.recordLimit) {
    throw new Refusal({ key: "record.too_big", params: { megabytes: manifest.recordLimit / 1e6 } });
  }
  const text = await file.text();
  await openRecord(await persist(() => call({ op: "read", text })));
}

function forget() {
  for (const live of liveGames.values()) live.forget();
  forgetAll();
  // A fresh page forgets what is only in memory too.
  history.replaceState(null, "", `#${shown.page}`);
  location.reload();
}

/** @param {import("./dialog.js").Sheet} sheet */
export function keepPane(sheet) {
  const earlier = keptGames(shown.page).filter(
    (kept) => isPlayed(kept) && kept.id !== shown.live?.id,
  );
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

  /** @param {() => Promise<unknown>} open */
  const thenClose = (open) => sheet.attempt(() => open().then(sheet.close));

  /** @param {Json} event */
  function picked({ target }) {
    const [file] = target.files;
    target.value = "";
    if (file) thenClose(() => openFile(file));
  }

  /** @param {import("../storage.js").Kept} kept */
  function entry(kept) {
    const options = Object.entries(unusualOptions(kept.record)).map((pair) => pair.join("="));
    const detail = [t("keep.moves", { count: kept.record.cursor }), ...options].join(" · ");
    return html`<li><button class="quiet" @click=${() => thenClose(() => openKept(kept))}>
      <b>${when.format(kept.saved)}</b><small>${detail}</small>
    </button></li>`;
  }

  return () => html`
    <div class="row">
      ${saveButton()}
      <button @click=${(/** @type {Json} */ event) => event.currentTarget.nextElementSibling.click()}>${t("keep.open")}</button>
      <input type="file" accept=".json,application/json" hidden @change=${picked}>
    </div>
    ${earlier.length ? html`<div><h3>${t("keep.earlier")}</h3><ul class="earlier">${earlier.map(entry)}</ul></div>` : nothing}
    <div class="row">
      <button @click=${forget}>${t("keep.forget")}</button>
      <p class="soft">${t("keep.about")}</p>
    </div>
  `;
}
