// A class's bots in a round robin. They and their results last until the page is closed.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { live } from "lit-html/directives/live.js";
import { printout } from "../../../python/code-pane.js";
import { askEditor, limits } from "../../../python/code-view.js";
import { readScripts } from "../../../python/files.js";
import { Job } from "../../../python/job.js";
import { icon } from "../../../shell/icons.js";
import { fold, refusalLine, runBar, statusLine, textField } from "../../../shell/parts.js";
import { Refusal } from "../../../shell/refusal.js";
import { redraw } from "../../../shell/screen.js";
import { language, t } from "../../../shell/words.js";
import { matchDetail } from "./match.js";
import { playMatch, RoundRobin } from "./round-robin.js";
import { allPairs, ranking } from "./standings.js";

/** @type {(Script & {name: string})[]} */
let bots = [];
/** Why files of the last drop were left out. @type {Message[]} */
let notes = [];
let withLadder = false;
/** @type {RoundRobin | null} */
let robin = null;
/** The seed that `robin` was drawn up for, as it was typed. */
let typedSeed = "";
let arePairsShown = false;
/** The two bots to watch, and their match once it has been played again.
 * @type {{names: string[], report?: MatchReport}} */
let watched = { names: [] };

const [reading, playing, watching] = [new Job(), new Job(), new Job()];

/** @param {Arena} arena @param {import("../../../python/files.js").NamedFile[]} files */
export function addBots({ stage }, files) {
  reading.queue(stage, async (lease) => {
    const read = await readScripts(lease(), files);
    if (!read.scripts.length && !read.notes.length) throw new Refusal({ key: "arena.no_bots" });
    const scripts = [...bots, ...read.scripts];
    const names = await askEditor("name_scripts", { paths: scripts.map(({ path }) => path) });
    [bots, notes] = [scripts.map((script, at) => ({ ...script, name: names[at] })), read.notes];
  });
}

/** @param {Arena["stage"]} stage */
const canGoOn = ({ params: { seed = "" } }) =>
  robin?.scripts === bots &&
  robin.withLadder === withLadder &&
  typedSeed === seed &&
  robin.played < robin.total;

/** @param {Arena} arena */
function run({ stage }) {
  playing.start(stage, async (lease, signal) => {
    await reading.settled;
    if (!bots.length) throw new Refusal({ key: "arena.class.empty" });
    if (!canGoOn(stage)) {
      const text = stage.params.seed ?? "";
      const seed = await stage.ask("arena.seed", { text });
      signal.throwIfAborted();
      watching.stop();
      [robin, typedSeed, watched] = [new RoundRobin(bots, withLadder, seed), text, { names: [] }];
    }
    await robin?.play(stage, lease, signal);
  });
}

function sentence() {
  if (reading.isRunning) return t("arena.class.reading");
  if (playing.isRunning) return t("arena.class.playing");
  if (robin?.scripts === bots && robin.bots.length) {
    return t("arena.played", { count: robin.played, total: robin.total, seed: String(robin.seed) });
  }
  return bots.length ? t("arena.class.ready", { count: bots.length }) : "";
}

/** @param {Arena} arena
 * @param {{pickFiles: () => void, addOwn: () => void, open: (name: string, source: string) => void}} actions */
export function tournament(arena, { pickFiles, addOwn, open }) {
  const { stage } = arena;
  /** @param {Event & {target: HTMLInputElement}} event */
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
        <p class="soft">${t("arena.class.limits", { bots: limits.scripts, source: limits.source / 1e6, file: limits.file / 1e6 })}</p>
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
        label: t(canGoOn(stage) ? "arena.class.go_on" : "sandbox.run"),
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

/** @param {(name: string, source: string) => void} open */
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
            @click=${() => open(bot.name, bot.source)}><bdi>${bot.name}</bdi></button>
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
function replay({ stage }, { bots, seed }) {
  const { report } = watched;
  const names = watched.names.length ? watched.names : bots.slice(0, 2).map(({ name }) => name);
  const watch = () =>
    watching.start(stage, async (lease) => {
      const fixture = { names, careful: true };
      watched = { names, report: await playMatch(stage, lease(), { bots, seed, fixture }) };
    });
  /** @param {number} seat @param {string} label */
  const seatFor = (seat, label) => {
    /** @param {Event & {target: HTMLSelectElement}} event */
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
        ${bots.map(
          ({ name }) =>
            html`<option value=${name} .selected=${live(name === names[seat])}>${name}</option>`,
        )}
      </select>
    </label>`;
  };
  return html`
    <div class="columns">${seatFor(0, t("arena.column.name"))}${seatFor(1, t("arena.watch.other"))}</div>
    <div><button data-move aria-disabled=${watching.isRunning} @click=${watch}>${t("arena.watch.run")}</button></div>
    ${report?.scores.map(({ name, fault }) =>
      refusalLine(
        fault && { key: "arena.forfeited", params: { name, count: 1, cause: fault.message } },
      ),
    )}
    ${report ? [matchDetail(report, names), printout(report.printed)] : nothing}
  `;
}
