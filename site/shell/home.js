// The front page: one card a game.
import { html } from "lit-html";
import { until } from "lit-html/directives/until.js";
import { manifest } from "./manifest.js";
import { href } from "./preferences.js";
import { t } from "./words.js";

/** @param {string} game */
const emblemOf = async (game) => (await import(`../games/${game}/emblem.js`)).emblem();

export function mount() {
  const games = Object.keys(manifest.games).map((game) => ({
    game,
    // A card without its picture still opens its game.
    emblem: emblemOf(game).catch(() => ""),
  }));
  return () => html`
    <div class="home">
      <h1>${t("home.title")}</h1>
      <p class="lead">${t("home.lead")}</p>
      <ul class="cards">
        ${games.map(
          ({ game, emblem }) => html`
            <li>
              <a href=${href(`#${game}`)}>
                <div class="emblem" aria-hidden="true">${until(emblem)}</div>
                <h2>${t(`${game}.name`)}</h2>
                <p>${t(`${game}.tagline`)}</p>
              </a>
            </li>
          `,
        )}
      </ul>
    </div>
  `;
}
