// A class's bots in a round robin. They and their results last until the page is closed.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { icon } from "../../../shell/icons.js";
import { fold, refusalLine, runBar, statusLine, textField } from "../../../shell/parts.js";
import { Refusal } from "../../../shell/refusal.js";
import { redraw } from "../../../shell/screen.js";
import { language, t } from "../../../shell/words.js";
import { contents } from "./files.js";
import { matchDetail, printout } from "./match.js";
import { Job } from "./referee.js";
import { RoundRobin } from "./round-robin.js";
import { allPairs, ranking } from "./standings.js";

/** @typedef {import("./referee.js").Arena} Arena @typedef {import("./files.js").NamedFile} NamedFile */

/** @type {{name: string, path: string, source: string}[]} */
let bots = [];
/** Why files of the last drop were left out. @type {Message[]} */
let notes = [];
let withLadder = false;
/** @type {RoundRobin | null} */
let robin = null;
/** The line-up and seed that `robin` was drawn up for. @type {unknown[]} */
let drawnUpFor = [];
let arePairsShown = false;
/** The two bots to watch, and their match once it has been played again.
 * @type {{names: string[], report?: import("./referee.js").Report}} */
let watched = { names: [] };

const [reading, playing, watching] = [new Job(), new Job(), new Job()];

/** @param {Arena} arena @param {NamedFile[]} files */
export function addBots(arena, files) {
  reading.queue(arena, async (hire) => {
    const given = await contents(files, arena.about);
    const read = await hire().sandbox.call({ op: "read", held: bots, taken: [] }, given);
    const isEmpty = read.bots.length === bots.length && !read.notes.length;
    if (isEmpty) throw new Refusal({ key: "arena.no_bots" });
    ({ bots, notes } = read);
  });
}

/** @param {Stage} stage */
const lineUp = (stage) => [bots, withLadder, stage.params.seed ?? ""];

/** @param {Stage} stage */
const canGoOn = (stage) =>
  robin && robin.played < robin.total && lineUp(stage).every((part, at) => part === drawnUpFor[at]);

/** @param {Arena} arena */
function run(arena) {
  const { stage, about } = arena;
  playing.start(arena, async (hire, signal) => {
    await reading.settled;
    if (!bots.length) throw new Refusal({ key: "arena.class.empty" });
    if (!canGoOn(stage)) {
      const planned = lineUp(stage);
      const ours = withLadder || bots.length === 1 ? about.ladder : [];
      const referee = hire();
      const taken = ours.map(({ name }) => name);
      const renamed = await referee.sandbox.call({ op: "read", held: bots, taken });
      referee.release();
      const all = [...renamed.bots, ...ours];
      const names = all.map(({ name }) => name);
      const plan = await stage.ask("arena.plan", { names, seed: stage.params.seed ?? "" });
      signal.throwIfAborted();
      watching.stop();
      robin = new RoundRobin(all, plan);
      drawnUpFor = planned;
      watched = { names: names.slice(0, 2) };
    }
    await robin?.play(stage, hire);
  });
}

function sentence() {
  if (reading.isRunning) return t("arena.class.reading");
  if (playing.isRunning) return t("arena.class.playing");
  if (robin && drawnUpFor[0] === bots) {
    return t("arena.played", { count: robin.played, total: robin.total, seed: String(robin.seed) });
  }
  return bots.length ? t("arena.class.ready", { count: bots.length }) : "";
}

/** @param {Arena} arena
 * @param {{pickFiles: () => void, addOwn: () => void, open: (source: string) => void}} actions */
export function tournament(arena, { pickFiles, addOwn, open }) {
  const { stage, about } = arena;
  const { limits } = about;
  /** @param {Json} event */
  const toggleLadder = ({ target }) => {
    withLadder = target.checked;
    redraw();
  };
  return html`
    <section class="board">
      <div class="well stack tray">
        <h2>${t("arena.class.title")}</h2>
        <div class="row centred">
          <button @click=${pickFiles}>${t("arena.class.pick")}</button>
          <button class="quiet" @click=${addOwn}>${t("arena.class.own")}</button>
        </div>
        <p class="soft">${t("arena.class.limits", { bots: limits.bots, source: limits.source / 1e6, file: limits.file / 1e6 })}</p>
      </div>
      ${notes.length ? html`<div class="note scroller" role="alert" tabindex="0">${notes.map((note) => html`<p>${t(note)}</p>`)}</div>` : nothing}
      ${bots.length ? fold(t("arena.class.bots", { count: bots.length }), roster(open)) : nothing}
      <div class="columns">
        <label class="check">
          <input type="checkbox" .checked=${live(withLadder || bots.length === 1)}
            ?disabled=${bots.length === 1} @change=${toggleLadder}>${t("arena.class.ladder")}
        </label>
        ${textField({
          label: t("arena.seed"),
          value: stage.params.seed ?? "",
          placeholder: t("arena.seed.fresh"),
          onChange: (text) => stage.setParams({ seed: text.trim() || null }),
        })}
      </div>
      ${runBar({
        label: t(canGoOn(stage) ? "arena.class.go_on" : "arena.run"),
        running: playing.isRunning,
        share: robin ? robin.played / robin.total : 0,
        onRun: () => run(arena),
        onStop: playing.stop,
      })}
      ${statusLine(sentence())}
    </section>
    ${robin?.standings.length ? results(arena, robin) : nothing}
  `;
}

/** @param {(source: string) => void} open */
function roster(open) {
  /** @param {typeof bots} rest */
  const keep = (rest) => {
    [bots, notes] = [rest, []];
    redraw();
  };
  return html`
    <ul class="row roster">
      ${bots.map(
        (bot) => html`<li>
          <button class="quiet" aria-label=${t("arena.class.read", { name: bot.name })}
            @click=${() => open(bot.source)}><bdi>${bot.name}</bdi></button>
          <button class="quiet" aria-label=${t("arena.class.remove", { name: bot.name })}
            @click=${() => keep(bots.filter((other) => other !== bot))}>${icon("close")}</button>
        </li>`,
      )}
    </ul>
    <div><button class="small" @click=${() => keep([])}>${t("arena.class.clear")}</button></div>
  `;
}

/** @param {Arena} arena @param {RoundRobin} robin */
function results(arena, robin) {
  /** @param {boolean} isOpen */
  const showPairs = (isOpen) => {
    arePairsShown = isOpen;
    redraw();
  };
  const pairs = () => (arePairsShown ? allPairs(robin, arena.about.rounds) : nothing);
  return html`<section class="panel">
    ${guard([robin.standings, language], () => ranking(arena.stage, robin))}
    ${fold(t("arena.pairs"), guard([robin.standings, arePairsShown, language], pairs), showPairs)}
    ${fold(t("arena.watch"), replay(arena, robin))}
  </section>`;
}

/** Rounds are not kept, since the seed brings them back. @param {Arena} arena @param {RoundRobin} robin */
function replay(arena, robin) {
  const { names, report } = watched;
  const watch = () =>
    watching.start(arena, async (hire) => {
      watched = { names, report: await hire().play(robin.pair(names), robin.seed) };
    });
  /** @param {number} seat @param {string} label */
  const seatFor = (seat, label) => {
    /** @param {Json} event */
    const choose = ({ target: { value } }) => {
      watching.stop();
      watched = {
        names: names.includes(value)
          ? [names[1], names[0]]
          : Object.assign([...names], { [seat]: value }),
      };
    };
    return html`<label class="field">
      <span>${label}</span>
      <select @change=${choose}>
        ${[...robin.bots.keys()].map(
          (name) =>
            html`<option value=${name} .selected=${live(name === names[seat])}>${name}</option>`,
        )}
      </select>
    </label>`;
  };
  return html`
    <div class="columns">${seatFor(0, t("arena.column.name"))}${seatFor(1, t("arena.watch.other"))}</div>
    <div><button data-move aria-disabled=${watching.isRunning} @click=${watch}>${t("arena.watch.run")}</button></div>
    ${report?.scores.map(({ name, fault: cause }) =>
      refusalLine(cause && { key: "arena.forfeited", params: { name, count: 1, cause } }),
    )}
    ${report ? [matchDetail(report, names), printout(report.printed)] : nothing}
  `;
}
