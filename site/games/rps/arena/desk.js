// The bot being written: its editor, where its code comes from, and where that is kept.
import { html, nothing } from "lit-html";
import { download } from "../../../shell/download.js";
import { icon } from "../../../shell/icons.js";
import { chosen } from "../../../shell/params.js";
import { refusalLine } from "../../../shell/parts.js";
import { notOneOf, reasonFor } from "../../../shell/refusal.js";
import { language, rich, t } from "../../../shell/words.js";
import { drafts, isStored, keepDraft } from "./drafts.js";
import { Editor } from "./editor.js";

/** @typedef {import("./referee.js").About} About */

/** Luck hangs on a bot's name, so the editor's has the name of the file that it is saved as. */
export const OWN_NAME = "bot";

const FIRST_STARTER = "frequency";
const LINK_DELAY_MS = 400;
const LONGEST_CODE = 100_000; // some browsers refuse a much longer address

export class Desk {
  /** Whether the code came from someone else, and has been neither run nor changed. */
  isUnread = false;

  #stage;
  #about;
  #editor;
  #kept = "";
  #timer = 0;
  /** @type {Message | null} */
  #refusal = null;

  /** @param {import("./referee.js").Arena} arena @param {() => void} onRun */
  constructor({ stage, about }, onRun) {
    this.#stage = stage;
    this.#about = about;
    this.#editor = new Editor({ onEdit: () => this.#edited(), onRun });
    stage.signal.addEventListener("abort", () => this.#editor.destroy());
  }

  get bot() {
    return { name: OWN_NAME, source: this.#editor.source };
  }

  /** The code that the address names, else the latest draft, else a starting point. */
  async openFirst() {
    const { code, bot } = this.#stage.params;
    const names = this.#starters().map(({ name }) => name);
    const starter = chosen(this.#stage, "bot", names);
    try {
      if (code) return this.#show(await this.#stage.ask("arena.unpack", { code }), true);
    } catch (error) {
      this.#refusal = reasonFor(error);
    }
    if (starter) return this.#show(this.#starter(starter));
    if (bot) this.#refusal ??= notOneOf("bot", bot, names);
    const [latest] = drafts();
    this.#show(latest?.source ?? this.#starter(FIRST_STARTER));
    if (latest && !this.#refusal) this.#link();
  }

  /** Open code from a file or a draft. @param {string} source */
  open(source) {
    this.#show(source, true);
    this.#link();
  }

  /** @param {string} name */
  openStarter(name) {
    this.#show(this.#starter(name));
    this.#address({ code: null, bot: name });
  }

  /** Mark the line that failed, unless the code has changed since it was run.
   * @param {string} source @param {number | null} line */
  mark(source, line) {
    if (source === this.#editor.source) this.#editor.mark(line);
  }

  /** @param {number} line */
  goTo(line) {
    this.#editor.goTo(line);
  }

  #starters() {
    return this.#about.ladder.filter(({ source }) => source);
  }

  /** The scripts hold no words, so that each language can give them its own. @param {string} name */
  #starter(name) {
    const source = this.#starters().find((bot) => bot.name === name)?.source;
    return `# ${t(`arena.bot.${name}`)}\n\n${source}`;
  }

  /** @param {string} source */
  #show(source, mayBeForeign = false) {
    this.#editor.open(source);
    this.#kept = this.#editor.source;
    this.isUnread = mayBeForeign && !drafts().some((draft) => draft.source === this.#kept);
  }

  #edited() {
    const { source } = this.#editor;
    keepDraft(source, this.#kept);
    this.#kept = source;
    this.isUnread = false;
    this.#link();
  }

  /** Old code leaves the address at once, or a quick reload would bring it back. */
  #link() {
    this.#address({ code: null, bot: null });
    this.#timer = window.setTimeout(async () => {
      const { source } = this.#editor;
      if (source.length > this.#about.limits.source) return;
      const code = await this.#stage.ask("arena.pack", { source });
      const isCurrent = source === this.#editor.source && !this.#stage.signal.aborted;
      if (isCurrent && code.length <= LONGEST_CODE) this.#stage.setParams({ code });
    }, LINK_DELAY_MS);
  }

  /** @param {Record<string, string | null>} changes */
  #address(changes) {
    clearTimeout(this.#timer);
    this.#refusal = null;
    const { params } = this.#stage;
    const isNew = Object.entries(changes).some(([key, value]) => (params[key] ?? null) !== value);
    if (isNew) this.#stage.setParams(changes);
    this.#stage.redraw();
  }

  /** @param {() => void} pickFile */
  draw(pickFile) {
    const save = () => download(`${OWN_NAME}.py`, this.#editor.source, "text/x-python");
    return html`
      <div class="row bench">
        <h2 id="arena-code">${t("arena.yours")}</h2>
        ${this.#menu(pickFile)}
        <button class="quiet small" @click=${save}>${icon("download")}${t("arena.download")}</button>
      </div>
      <p class="soft">${rich("arena.protocol", { input: html`<code>input</code>`, output: html`<code>output</code>` })}</p>
      ${refusalLine(this.#refusal)}
      ${this.isUnread ? html`<p class="note">${t("arena.unread")}</p>` : nothing}
      <div>
        ${this.#editor.element}
        <small id="arena-keys">${t("arena.keys")}</small>
      </div>
      ${isStored() ? nothing : html`<p class="soft">${t("arena.unstored")}</p>`}
    `;
  }

  /** A list of buttons and not a `select`, whose arrow keys would open each bot in passing.
   * @param {() => void} pickFile */
  #menu(pickFile) {
    const when = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
    const earlier = drafts().filter(({ source }) => source !== this.#kept);
    /** @param {Json} event */
    const close = ({ currentTarget }) => {
      const menu = currentTarget.closest("details");
      menu.open = false;
      menu.querySelector("summary").focus();
    };
    /** Safari gives a clicked button no focus, so focus that goes nowhere may still be in here.
     * @param {Json} event */
    const leave = ({ currentTarget: menu, relatedTarget: next }) => {
      if (next && !menu.contains(next) && !next.contains(menu)) menu.open = false;
    };
    /** @param {unknown} label @param {unknown} detail @param {() => void} open */
    const item = (label, detail, open) =>
      html`<button class="quiet" @click=${open}><b>${label}</b> <small>${detail}</small></button>`;
    return html`<details class="menu" @focusout=${leave}
      @keydown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && close(event)}>
      <summary class="button small">${t("arena.open")}</summary>
      <div @click=${close}>
        ${this.#starters().map(({ name }) =>
          item(name, t(`arena.bot.${name}`), () => this.openStarter(name)),
        )}
        ${item(t("arena.open.file"), "", pickFile)}
        ${earlier.map(({ source, saved }) =>
          item(t("arena.open.draft"), when.format(saved), () => this.open(source)),
        )}
      </div>
    </details>`;
  }
}
