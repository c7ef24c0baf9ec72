// The settings. The error rate changes the game in play; any other starts a new one.
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { manifest } from "../../../shell/manifest.js";
import { choice, slider, textField } from "../../../shell/parts.js";
import { percent, t } from "../../../shell/words.js";

/**
 * @typedef {{rule: string, name: string | null, names: string[], heaps: number[] | null,
 *   heapcount: number[], coincount: number[], misere: boolean, start: string, players: number,
 *   errors: number}} Settings
 */

const OWN = "own";

/** @param {Stage} stage */
export function mountSettings(stage) {
  let wantsOwnRule = false;
  /** The error rate while its slider is held. @type {number | null} */
  let dragged = null;

  /** @param {Params} changes */
  const restart = (changes) =>
    stage.restart({ errors: String(stage.view.settings.errors), ...changes });

  const { defaults } = manifest.games.nim;

  /** Another game brings its own board. @param {string} rule @param {Params} [ending] */
  function changeRule(rule, ending) {
    const { heaps, heapcount, coincount } = defaults;
    restart({ rule, heaps, heapcount, coincount, ...ending });
  }

  /** The other games start in normal play, as in the Lab: in misère, several are lost at the deal.
   * @param {Json} event */
  function chooseGame({ target: { value } }) {
    wantsOwnRule = value === OWN;
    if (wantsOwnRule) stage.redraw();
    else changeRule(value, { misere: value === defaults.rule ? defaults.misere : "0" });
  }

  /** @param {Settings} settings */
  function game({ rule, name, names }) {
    const chosen = wantsOwnRule || !name ? OWN : name;
    const own = textField({
      label: t("nim.settings.rule"),
      value: name ? "" : rule,
      hint: t("nim.settings.rule_hint"),
      onChange: changeRule,
    });
    return html`<div class="stack">
      <label class="field"><span>${t("nim.settings.game")}</span>
        <select @change=${chooseGame}>
          ${[...names, OWN].map(
            (each) =>
              html`<option value=${each} .selected=${live(each === chosen)}>${t(`nim.game.${each}`)}</option>`,
          )}
        </select>
      </label>
      ${chosen === OWN ? own : nothing}
    </div>`;
  }

  /** @param {Settings} settings */
  function deal({ heaps, heapcount, coincount }) {
    /** @param {string} key @param {string} label @param {string} value */
    const field = (key, label, value) =>
      textField({ label, value, onChange: (text) => restart({ [key]: text }) });
    const dealt = () => stage.view.sizes.join();
    return html`<div class="stack">
      ${choice(
        t("nim.settings.deal"),
        [
          [OWN, t("nim.settings.own")],
          ["random", t("nim.settings.random")],
        ],
        heaps ? OWN : "random",
        (how) => restart({ heaps: how === OWN ? dealt() : how }),
      )}
      ${
        heaps
          ? field("heaps", t("nim.settings.heaps"), heaps.join(", "))
          : html`<div class="nim-ranges">
            ${field("heapcount", t("nim.settings.heapcount"), heapcount.join("-"))}
            ${field("coincount", t("nim.settings.coincount"), coincount.join("-"))}
          </div>`
      }
    </div>`;
  }

  /** @param {number} errors */
  const mistakes = (errors) =>
    slider({
      label: t("nim.settings.errors"),
      value: errors,
      text: percent(errors / 100),
      onInput(value) {
        dragged = value;
        stage.redraw();
      },
      async onChange(value) {
        await stage.act("play.set_errors", { percent: value });
        if (dragged === value) dragged = null;
      },
    });

  /** @param {string} key @param {string} label @param {unknown} chosen
   * @param {Record<string, string>} options */
  const option = (key, label, chosen, options) =>
    choice(label, Object.entries(options), String(chosen), (value) => restart({ [key]: value }));

  return (/** @type {Settings} */ settings) => {
    const isAlone = settings.players === 1;
    return html`
      ${isAlone ? mistakes(dragged ?? settings.errors) : nothing}
      <div class="columns">${game(settings)}${deal(settings)}</div>
      <div class="columns">
        ${option("misere", t("nim.settings.last"), Number(settings.misere), {
          0: t("nim.settings.normal"),
          1: t("nim.settings.misere"),
        })}
        ${option("players", t("nim.settings.players"), settings.players, {
          1: t("nim.party.computer"),
          2: t("nim.settings.friend"),
        })}
      </div>
      ${option("start", t("nim.settings.start"), settings.start, {
        p: t(isAlone ? "nim.party.you" : "nim.party.one"),
        c: t(isAlone ? "nim.party.computer" : "nim.party.two"),
        r: t("nim.settings.either"),
        a: t(isAlone ? "nim.settings.picks" : "nim.settings.in_turn"),
      })}
    `;
  };
}
