// The arena: write a bot, run it up the ladder or play it by hand, and rank a class's bots.
import { html, nothing } from "lit-html";
import { chosen, misfit } from "../../../shell/params.js";
import { choice, refusalLine } from "../../../shell/parts.js";
import { Refusal } from "../../../shell/refusal.js";
import { t } from "../../../shell/words.js";
import { byHand } from "./by-hand.js";
import { Desk } from "./desk.js";
import { contents, dropped, isWheel, isZip, named } from "./files.js";
import { ladder } from "./ladder.js";
import { coolDown, Job, warmUp } from "./referee.js";
import { addBots, tournament } from "./tournament.js";
import { addWheels, wheelShelf } from "./wheels.js";
import "../match.css";
import "./arena.css";

/** @typedef {import("./files.js").NamedFile} NamedFile */

const MODES = ["ladder", "hand", "tournament"];

/** @param {Stage} stage */
export function mount(stage) {
  /** @type {(() => unknown) | null} */
  let draw = null;
  stage.signal.addEventListener("abort", coolDown);
  stage
    .ask("arena.about")
    .then(async (about) => {
      if (!stage.signal.aborted) draw = await open({ stage, about });
      stage.redraw();
    })
    .catch(stage.warn);
  return () => draw?.() ?? html`<div class="board waiting"><p>${t("arena.opening")}</p></div>`;
}

/** @param {import("./referee.js").Arena} arena */
async function open(arena) {
  const { stage, about } = arena;
  const mode = () => chosen(stage, "mode", MODES) ?? MODES[0];
  const desk = new Desk(arena, () => games[mode()].run());
  /** The two uses of the editor's bot. @type {Record<string, ReturnType<typeof ladder>>} */
  const games = { ladder: ladder(arena, desk), hand: byHand(arena, desk) };
  const opening = new Job();
  let isDragging = false;

  /** @param {string} next */
  function switchTo(next) {
    if (next !== mode()) games[mode()]?.stop();
    stage.setParams({ mode: next === MODES[0] ? null : next });
  }

  /** @param {string} source */
  function edit(source) {
    if (mode() === "tournament") switchTo("ladder");
    desk.open(source);
  }

  /** Wheels are installed, a lone script goes to the editor, and more make a tournament.
   * @param {NamedFile[]} files */
  function take(files) {
    const [wheels, rest] = [files.filter(isWheel), files.filter((file) => !isWheel(file))];
    if (wheels.length) addWheels(arena, wheels);
    if (wheels.length && !rest.length) {
      return document.querySelector(".arena .wheels")?.scrollIntoView({ block: "center" });
    }
    if (mode() === "tournament" || rest.length !== 1 || isZip(rest[0])) {
      switchTo("tournament");
      return addBots(arena, rest);
    }
    opening.start(arena, async (hire) => {
      const given = await contents(rest, about);
      const { bots, notes } = await hire().sandbox.call({ op: "read", held: [], taken: [] }, given);
      if (!bots.length) throw new Refusal(notes[0] ?? { key: "arena.no_bots" });
      edit(bots[0].source);
    });
  }

  /** @param {string} accept */
  const picker = (accept) => () => {
    const input = /** @type {HTMLInputElement} */ (document.querySelector(".arena > input"));
    input.accept = accept;
    input.click();
  };
  const pickFiles = picker(".py,.pyw,.txt,.zip,.whl");
  const addOwn = () => {
    const { name, source } = desk.bot;
    addBots(arena, [[`${name}.py`, new File([source], name)]]);
  };

  /** @param {Json} event */
  function picked({ target }) {
    if (target.files.length) take(named(target.files));
    target.value = ""; // so that the same file can be picked again
  }

  /** A file dropped beside the arena would open in its place, so the whole page takes it.
   * @param {DragEvent} event */
  function drag(event) {
    const transfer = event.dataTransfer;
    if (!transfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") dropped(transfer).then(take).catch(stage.warn);
    if (isDragging !== (event.type === "dragover")) stage.redraw();
    isDragging = event.type === "dragover";
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, drag, { signal: stage.signal });
  }

  warmUp(about);
  await desk.openFirst();

  /** @param {ReturnType<ReturnType<typeof ladder>["draw"]>} game */
  const withEditor = ({ controls, below }) =>
    html`<section class="board">${desk.draw(pickFiles)}${controls}</section>${below}`;

  return () => {
    const { seed } = stage.params;
    return html`<div class="stack arena ${isDragging ? "dragging" : ""}">
      ${misfit(stage, { mode: MODES })}
      ${seed ? refusalLine(stage.answer("arena.plan", { names: [], seed }).refusal) : nothing}
      ${choice(
        t("arena.mode"),
        MODES.map((name) => [name, t(`arena.mode.${name}`)]),
        mode(),
        switchTo,
      )}
      ${
        mode() === "tournament"
          ? tournament(arena, { pickFiles, addOwn, open: edit })
          : withEditor(games[mode()].draw())
      }
      ${wheelShelf(arena, picker(".whl"))}
      <input type="file" multiple hidden @change=${picked}>
    </div>`;
  };
}
