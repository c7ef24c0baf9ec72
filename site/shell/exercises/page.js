// #code: the three tracks, or one exercise.
import { html, nothing } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { codeView } from "../../python/code-view.js";
import { icon } from "../icons.js";
import { refusalLine } from "../parts.js";
import { excerpt } from "../refusal.js";
import { t } from "../words.js";
import { openDesk } from "./desk.js";
import { addressOf, isPassed, withCode } from "./parts.js";
import "./exercises.css";

export const isShared = true;

/** @type {Code.Exercise | undefined} */
let exercise;
export const title = () => t(exercise?.title ?? "code.title");

/** @param {Place<Code.Replies>} place */
export function mount(place) {
  exercise = undefined;
  return codeView(place.signal, async () => {
    const all = await place.ask("exercises.tracks");
    const asked = place.params.exercise?.trim();
    const found = all.find(({ id }) => id === asked?.toLowerCase());
    if (!place.signal.aborted) exercise = found;
    return found ? openDesk(place, found, all) : tracks(all, asked);
  });
}

/** @param {string} game */
const emblemOf = async (game) => (await import(`../../games/${game}/emblem.js`)).emblem();

/** @param {Code.Exercise[]} all @param {string} [unknown] what the address asked for */
function tracks(all, unknown) {
  const games = [...new Set(all.map(({ game }) => game))];
  const emblems = games.map((game) => emblemOf(game).catch(() => ""));
  const refusal = unknown ? { key: "code.not_found", params: { text: excerpt(unknown) } } : null;
  return () => html`<div class="stack">
    ${refusalLine(refusal)}
    <p>${withCode(t("code.lead"))}</p>
    <ul class="games">
      ${games.map((game, at) =>
        track(
          all.filter((each) => each.game === game),
          emblems[at],
        ),
      )}
    </ul>
    <p class="soft">${t("code.teachers")}</p>
  </div>`;
}

/** @param {Code.Exercise[]} exercises @param {Promise<unknown>} emblem */
function track(exercises, emblem) {
  const next = exercises.find(({ id }) => !isPassed(id));
  /** @param {Code.Exercise} each @param {number} at */
  function stop(each, at) {
    const isDone = isPassed(each.id);
    return html`<li class=${isDone ? "passed" : each === next ? "next" : ""}>
      <a href=${addressOf(each.id)}>
        <i aria-hidden="true">${isDone ? icon("check") : at + 1}</i>
        <span>${t(each.title)}</span>
        ${isDone ? html`<span class="spoken">${t("code.done")}</span>` : nothing}
      </a>
    </li>`;
  }
  return html`<li>
    <a class="game" href=${addressOf((next ?? exercises[0]).id)}>
      <div class="emblem" aria-hidden="true">${until(emblem)}</div>
      <h2>${t(`${exercises[0].game}.name`)}</h2>
      <p>${next ? t("code.next", { title: t(next.title) }) : t("code.all_done")}</p>
    </a>
    <ol class="trail">${exercises.map(stop)}</ol>
  </li>`;
}
