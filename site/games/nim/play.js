// The Play tab: the board, the score, and help for whoever asks.
import "./play/play.css";
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { icon } from "../../shell/icons.js";
import { fold, invitation, scoreBoard, statusLine } from "../../shell/parts.js";
import { t } from "../../shell/words.js";
import { tone } from "./board/runs.js";
import { board } from "./board.js";
import { button } from "./play/button.js";
import { Review } from "./play/review.js";
import { mountSettings } from "./play/settings.js";
import { sentences } from "./sentences.js";

export { sketch } from "./play/sketch.js";

/**
 * @typedef {import("./board/runs.js").Run} Run
 * @typedef {{sizes: number[], heaps: Run[], moves: Run[] | null, pins: boolean, takes: number[],
 *   latest: import("./board/runs.js").Turn[], rules: Message[], news: Message[], toMove: string,
 *   winner: string | null, score: {name: Message, wins: number}[], canUndo: boolean,
 *   canRedo: boolean, guessing: boolean, invite: boolean,
 *   settings: import("./play/settings.js").Settings}} View
 * @typedef {{position: import("./board.js").Position, says: unknown, advice?: Message[],
 *   controls: unknown[]}} Scene
 *   Each scene has four controls, so the same four buttons serve, and the focus is never lost.
 */

/** @param {Stage} stage */
export function mount(stage) {
  const settings = mountSettings(stage);
  /** A move that waits for its answer. @type {Run | null} */
  let chosen = null;
  /** @type {Review | null} */
  let review = null;
  let hintLevel = 0;
  /** The view that the hint and the review are about. @type {View} */
  let game = stage.view;
  let wasReady = stage.ready;

  /** @param {Run} move */
  async function play(move) {
    if (chosen) return;
    chosen = move;
    await stage.act("play.move", { ...move, heaps: game.heaps });
    chosen = null;
    stage.redraw();
  }

  /** @param {Review | null} next */
  function show(next) {
    review = next;
    stage.redraw();
  }

  /** @param {string} action */
  const act = (action) => () => stage.act(action);

  /** @returns {Scene} */
  function playing() {
    const asked = hintLevel ? stage.answer("play.hint", { level: hintLevel }) : null;
    /** @type {{words: Message[], more: boolean, heap: Run | null, move: Run | null} | undefined} */
    const hint = asked?.value;
    const hinted = hint?.move ?? hint?.heap;
    const nextHint = () => {
      if (!asked?.pending) hintLevel++;
      stage.redraw();
    };
    const help = game.winner
      ? button(t("nim.play.review"), () => show(new Review(stage, () => show(null))))
      : button(t(hint?.more ? "nim.play.more" : "nim.play.hint"), nextHint, {
          isOff: hint?.more === false,
        });
    /** @type {import("./board/runs.js").Mark[]} */
    const marks = [];
    if (chosen) marks.push({ ...chosen, kind: tone(game.toMove) });
    else if (hinted) marks.push({ ...hinted, kind: "hint" });
    const isKept = chosen && !stage.ready;

    return {
      position: { ...game, marks, onMove: game.winner ? null : play },
      says: isKept ? t("nim.play.kept") : hint ? nothing : news(game),
      advice: isKept ? [] : hint?.words,
      controls: [
        button(icon("undo"), act("play.undo"), { name: t("nim.play.undo"), isOff: !game.canUndo }),
        button(icon("redo"), act("play.redo"), { name: t("nim.play.redo"), isOff: !game.canRedo }),
        help,
        button(t("nim.play.new"), act("play.new_game"), { isPrimary: Boolean(game.winner) }),
      ],
    };
  }

  return () => {
    // Python's first answer only confirms the sketch, so a hint asked for meanwhile stands.
    if (game !== stage.view && wasReady) [hintLevel, review] = [0, null];
    [game, wasReady] = [stage.view, stage.ready];
    const reviewed = review?.scene(game);
    const { position, says, advice = [], controls } = reviewed ?? playing();
    const reason = advice.find(isReason);
    const plainAdvice = sentences(advice.filter((message) => message !== reason));
    const [first, second] = game.score;
    return html`
      <section class="board nim-play ${reviewed ? "reviewing" : ""}">
        ${scoreBoard({ you: first.wins, computer: second.wins, names: [t(first.name), t(second.name)] })}
        <p class="rules">${sentences(game.rules.slice(0, -1))} <b>${sentences(game.rules.slice(-1))}</b></p>
        ${board(position)}
        ${statusLine(keyed(JSON.stringify(game.heaps), html`<span>${says} ${plainAdvice}</span>`))}
        <div class="row centred" data-no-picture>${controls}</div>
        ${reason ? fold(t("nim.play.reason"), html`<p>${t(reason)}</p>`) : nothing}
        ${game.guessing ? html`<p class="note">${t("nim.play.guessing")}</p>` : nothing}
      </section>
      ${game.invite ? invitation("nim", t("nim.play.invite")) : nothing}
      ${fold(t("parts.settings"), settings(game.settings))}
    `;
  };
}

/** Why a move wins is the trick itself, so it stays folded until it is asked for.
 * @param {Message} message */
const isReason = ({ key }) => key.startsWith("nim.reason.");

/** What was just played, and then who is to move or has won. @param {View} game */
function news({ news, latest, winner, toMove, moves, pins, takes }) {
  const how = pins ? (takes.some(Boolean) ? "pin" : "gap") : moves ? "number" : "coin";
  return html`${latest.length ? sentences(news.slice(0, -1)) : t(`nim.play.tap_${how}`)}
    <b class="${tone(winner ?? toMove)} ${winner ? "won" : ""}">${sentences(news.slice(-1))}</b>`;
}
