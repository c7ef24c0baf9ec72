// The games that this browser keeps, each told in Python's words.
import { html, nothing } from "lit-html";
import { call, persist } from "../engine.js";
import { icon } from "../icons.js";
import { deleteGame, isPlayed, keptGames } from "../kept-games.js";
import { openKept, shown } from "../router.js";
import { language, t } from "../words.js";
import { confirmer } from "./confirm.js";

/** @typedef {import("../kept-games.js").Kept} Kept */

// Each is replayed to be told, so a long list comes a part at a time.
const AT_A_TIME = 12;

/** @param {import("./sheet.js").Sheet} sheet */
export function earlierGames(sheet) {
  const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  const confirmed = confirmer(sheet);
  /** @type {Map<string, string>} */
  const summaries = new Map();
  let most = AT_A_TIME;

  /** @param {Kept} kept */
  function summary({ id, record }) {
    if (summaries.has(id)) return summaries.get(id);
    summaries.set(id, "…");
    persist(() => call({ op: "summary", record }))
      .then(
        (/** @type {{settings: Message[], result: Message}} */ { settings, result }) =>
          [result, ...settings].map((message) => t(message)).join(" · "),
        () => t("keep.unreadable"),
      )
      .then((text) => {
        summaries.set(id, text);
        sheet.redraw();
      });
    return "…";
  }

  /** @param {Kept} kept */
  function entry(kept) {
    const date = kept.saved ? when.format(kept.saved) : t("keep.undated");
    return html`<li>
      <button class="quiet" @click=${() => sheet.attempt(() => openKept(kept).then(sheet.close))}>
        <b>${date}</b><small>${summary(kept)}</small>
      </button>
      ${confirmed({
        id: kept.id,
        label: icon("close"),
        name: t("keep.delete", { date }),
        question: t("keep.delete_sure"),
        yes: t("keep.delete_yes"),
        onYes: () => deleteGame(kept),
      })}
    </li>`;
  }

  return () => {
    const live = shown.place?.live;
    const all = live ? keptGames(live.game).filter((it) => isPlayed(it) && it.id !== live.id) : [];
    if (!all.length) return nothing;
    const more = () => {
      most += AT_A_TIME;
      sheet.redraw();
    };
    return html`<div>
      <h3>${t("keep.earlier")}</h3>
      <ul class="earlier">${all.slice(0, most).map(entry)}</ul>
      ${all.length > most ? html`<button class="quiet" @click=${more}>${t("keep.more")}</button>` : nothing}
    </div>`;
  };
}
