// The Play tab: your pick, the computer's, and the flips as they fall.
import "./play.css";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { live } from "lit-html/directives/live.js";
import { choice, fold, invitation, scoreBoard, statusLine } from "../../shell/parts.js";
import { t } from "../../shell/words.js";
import { card, coin, counters, spelt, tally, tone } from "./art.js";
import { theirTray, yourTray } from "./trays.js";

/**
 * @typedef {"Player" | "Computer" | null} Winner
 * @typedef {{pick: string, reply: string, winner: Winner, flips: number,
 *   tricks: {run: string, taker: Winner}[]}} Round
 * @typedef {{player: number, computer: number, draws: number}} Score
 * @typedef {{opponent: string, opponents: string[], length: number, lengths: number[],
 *   first: string, cards: boolean, symbols: string, shown: string | null, first_pick: string,
 *   score: Score, last: Round | null, run: Winner[], invite: boolean}} View
 */

// The computer's pick turns over, then the flips fall. However many they are, they are soon down.
const REPLY_MS = 300;
const FLIP_MS = 130;
const MOST_FALLING_MS = 1100;

/** A seed or an opponent changes nothing on the empty board.
 * @param {Params} params @param {View} opening */
export const sketch = (params, opening) =>
  Object.keys(params).every((key) => key === "seed" || key === "opponent") ? opening : null;

/** @param {Stage} stage */
export function mount(stage) {
  /** The pick as typed or tapped; null while it is still the last one played.
   * @type {string | null} */
  let typed = null;
  /** The score to show while flips are falling, so that it does not give the end away.
   * @type {Score | null} */
  let heldScore = null;
  let timer = 0;
  let record = stage.record;

  /** @returns {View} */
  const view = () => stage.view;
  const text = () => typed ?? view().last?.pick ?? view().first_pick;
  /** What the coins show of the text. Whether it is a pick at all is for Python to say. */
  const faces = () => {
    const known = [...text().toUpperCase()].filter((symbol) => view().symbols.includes(symbol));
    return known.join("").padEnd(view().length, "?").slice(0, view().length);
  };

  /** @param {string | null} pick */
  const type = (pick) => {
    typed = pick;
    stage.redraw();
  };
  /** @param {number} at */
  const turnOver = (at) => {
    const [sides, [first, second]] = [[...faces()], view().symbols];
    sides[at] = sides[at] === first ? second : first;
    type(sides.join("").replaceAll("?", first));
  };

  /** @param {string} action */
  const play = async (action) => {
    if (stage.busy) return;
    const [pick, before] = [text(), view().score];
    if (!(await stage.act(action, { pick }))) return;
    if (pick === text()) typed = null;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    heldScore = isStill ? null : before;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      heldScore = null;
      stage.redraw();
    }, fallingTime(view()));
    stage.redraw();
  };
  /** @param {Event} event */
  const submit = (event) => {
    event.preventDefault();
    play("play.play");
  };

  stage.onKey((key) => {
    const field = document.querySelector(".penney-typed");
    if (field instanceof HTMLInputElement && view().symbols.includes(key.toUpperCase())) {
      field.focus({ preventScroll: true });
      field.select();
    }
  });

  return () => {
    if (record && record !== stage.record) [typed, heldScore] = [null, null];
    record = stage.record;
    const game = view();
    const { cards, length, shown } = game;
    const rounds = game.score.player + game.score.computer + game.score.draws;
    const score = heldScore ?? game.score;
    // A new pick clears the table: the last flips were a race between other patterns.
    const last = game.last?.pick === faces() ? game.last : null;
    const isVaried = game.run.length > 0 && game.opponent === "random";
    const reply = shown ?? (last && !isVaried ? last.reply : null);

    const yours = yourTray(faces(), turnOver, cards);
    const theirs = theirTray(reply ?? "?".repeat(length), cards);

    return html`
      <section class="board penney-play ${cards ? "cards" : ""}"
        style="--length:${length};--done:${fallingTime(game)}ms">
        ${scoreBoard({
          you: score.player,
          computer: score.computer,
          middle: score.draws ? t("penney.play.draws", { count: score.draws }) : nothing,
        })}
        <p class="rules">${t(cards ? "penney.rule.cards" : "penney.rule.coins", { length })}</p>
        <div class="penney-trays ${length > 4 ? "long" : ""}">${shown ? [theirs, yours] : [yours, theirs]}</div>
        <div class="well penney-table">${last ? keyed(rounds, table(game, last)) : html`<p class="soft">${t(cards ? "penney.play.empty_cards" : "penney.play.empty")}</p>`}</div>
        ${statusLine(last ? keyed(rounds, verdict(game, last, rounds)) : prompt(game))}
        <form class="row centred" data-no-picture @submit=${submit}>
          <input class="penney-typed" type="text" aria-label=${t("penney.play.type")}
            placeholder=${t("penney.play.placeholder")} .value=${live(text())} autocomplete="off"
            autocapitalize="characters" spellcheck="false" enterkeyhint="go"
            @focus=${(/** @type {Json} */ event) => event.target.select()}
            @input=${(/** @type {Json} */ event) => type(event.target.value)}>
          <button class="primary" data-move>
            ${t(last ? "penney.play.again" : cards ? "penney.play.deal" : "penney.play.flip")}
          </button>
          <div class="row centred penney-more" data-move>
            <button type="button" class="quiet" @click=${() => play("play.play_many")}>${t("penney.play.many")}</button>
            ${shown ? html`<button type="button" class="quiet" @click=${() => stage.busy || stage.act("play.show_another")}>${t("penney.play.another")}</button>` : nothing}
          </div>
        </form>
      </section>
      ${game.invite && score.computer > score.player ? invitation("penney", t("penney.play.invite")) : nothing}
      ${fold(t("parts.settings"), settings(stage, game))}
    `;
  };
}

/** @param {Round} round */
const shownCount = (round) => round.tricks.reduce((sum, { run }) => sum + run.length, 0);

/** @param {View} game */
const fallingTime = ({ last, run }) =>
  REPLY_MS + Math.min(MOST_FALLING_MS, run.length ? 450 : (last?.flips ?? 0) * FLIP_MS);

/** The flips or cards of a round, each match in its winner's frame.
 * @param {View} game @param {Round} round */
function table(game, round) {
  if (game.run.length) return counters(game.run);
  const count = shownCount(round);
  const earlier = round.flips - count;
  const pace = (fallingTime(game) - REPLY_MS) / count;
  let fallen = 0;
  const now = () => `--at:${Math.round(REPLY_MS + fallen * pace)}ms`;
  /** @param {string} side */
  const fall = (side) => {
    const style = now();
    fallen++;
    return html`<span style=${style}>${(game.cards ? card : coin)(side)}</span>`;
  };
  /** @param {Round["tricks"][0]} trick */
  const lay = ({ run, taker }) => {
    if (!taker) return [...run].map(fall);
    const [before, match] = [run.slice(0, -game.length), run.slice(-game.length)];
    const [loose, framed] = [[...before].map(fall), [...match].map(fall)];
    return html`${loose}<div class="penney-match ${tone(taker)}" style=${now()}>${framed}</div>`;
  };
  /** @param {Round["tricks"][0]} trick */
  const read = ({ run, taker }) =>
    game.cards ? t(`penney.play.trick.${tone(taker)}`, { run: spelt(run) }) : spelt(run);
  const label = t("penney.play.fell", { run: round.tricks.map(read).join(" ") });
  return html`<div class="penney-fallen" role="img" aria-label=${label} style="--count:${count + (earlier ? 6 : 0)}">
    ${earlier ? html`<small>${t("penney.play.earlier", { count: earlier })}</small>` : nothing}
    ${round.tricks.map(lay)}
  </div>`;
}

/** @param {View} game */
const prompt = ({ shown, cards }) =>
  shown
    ? `${t("penney.play.beat_it", { pattern: shown })} ${t("penney.play.tap_change")}`
    : t(cards ? "penney.play.tap_cards" : "penney.play.tap_coins");

/** @param {View} game @param {Round} round @param {number} rounds */
function verdict({ run, cards }, round, rounds) {
  if (run.length) {
    return html`<span class="penney-verdict">${t("penney.play.ran", { count: run.length, ...tally(run) })}</span>`;
  }
  const side = tone(round.winner);
  const result = cards
    ? t(`penney.play.deck.${side}`, tally(round.tricks.map(({ taker }) => taker)))
    : t(`penney.play.won.${side}`, { count: round.flips });
  return html`<span class="penney-verdict ${side}">
    <span class="spoken">${t("penney.play.round", { number: rounds, pick: spelt(round.pick), reply: spelt(round.reply) })}</span>
    ${result}
  </span>`;
}

/** @param {Stage} stage @param {View} game */
const settings = (stage, game) => html`
  <div class="penney-opponents">
    ${choice(
      t("penney.settings.opponent"),
      game.opponents.map((name) => [name, t(`penney.opponent.${name}`)]),
      game.opponent,
      (opponent) => stage.restart({ opponent }),
    )}
    <p class="soft">${t(`penney.opponent.${game.opponent}.about`)}
      ${game.cards && game.opponent !== "random" ? t("penney.settings.as_coins") : nothing}</p>
  </div>
  <div class="penney-lengths">
    ${choice(
      t("penney.settings.length"),
      game.lengths.map((length) => [String(length), length]),
      String(game.length),
      (length) => stage.restart({ length }),
    )}
  </div>
  <div class="columns">
    ${choice(
      t("penney.settings.first"),
      [
        ["player", t("side.you")],
        ["computer", t("side.computer")],
      ],
      game.first,
      (first) => stage.restart({ first }),
    )}
    ${choice(
      t("penney.settings.with"),
      [
        ["0", t("penney.settings.coin")],
        ["1", t("penney.settings.cards")],
      ],
      game.cards ? "1" : "0",
      (cards) => stage.restart({ cards }),
    )}
  </div>
  <div class="row"><button @click=${() => stage.restart()}>${t("penney.settings.restart")}</button></div>
`;
