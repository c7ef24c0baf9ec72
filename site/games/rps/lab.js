// The Lab tab: a puppet with habits, or the arena. Each part is a view, fetched when it is opened.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { choice, refusalLine } from "../../shell/parts.js";
import { t } from "../../shell/words.js";

const PARTS = ["habits", "arena"];
const ARENA_KEYS = ["code", "bot", "mode"];

export const keys = ["part", "favourite", "lean", "stay", "noise", ...ARENA_KEYS, "seed"];

/** The stage as one part sees it: its signal aborts when the part is left, too.
 * @param {Stage} stage @param {AbortSignal} signal @returns {Stage} */
const staged = (stage, signal) =>
  new Proxy(stage, {
    get(_, key) {
      const value = key === "signal" ? signal : Reflect.get(stage, key);
      return typeof value === "function" ? value.bind(stage) : value;
    },
  });

/** @param {Stage} stage */
export function mount(stage) {
  const first = ARENA_KEYS.some((key) => key in stage.params) ? "arena" : "habits";
  /** What was set in each part, for when it is opened again. @type {Record<string, Params>} */
  const kept = {};
  let open = "";
  let leaving = new AbortController();
  /** @type {() => unknown} */
  let drawPart;
  stage.signal.addEventListener("abort", () => leaving.abort());

  /** @param {string} part */
  const load = async (part) => {
    leaving.abort();
    leaving = new AbortController();
    const { signal } = leaving;
    open = part;
    drawPart = () => html`<div class="board waiting">${t("page.setting_up")}</div>`;
    const view = await import(`./${part}/index.js`).catch(() => null);
    if (signal.aborted) return;
    drawPart = view ? view.mount(staged(stage, signal)) : missing;
    stage.redraw();
  };

  /** @param {string} part */
  const choose = (part) => {
    kept[open] = stage.params;
    const cleared = Object.fromEntries(keys.map((key) => [key, null]));
    stage.setParams({ ...cleared, ...kept[part], part });
  };

  return () => {
    const asked = stage.params.part?.trim().toLowerCase() ?? first;
    const part = PARTS.includes(asked) ? asked : first;
    const cause = { key: "read.one_of", params: { text: asked.slice(0, 40), choices: PARTS } };
    if (part !== open) load(part);
    return html`
      ${refusalLine(part === asked ? null : { key: "read.key", params: { key: "part", cause } })}
      ${choice(
        t("rps.lab.part"),
        PARTS.map((name) => [name, t(`rps.lab.part.${name}`)]),
        part,
        choose,
      )}
      ${keyed(part, drawPart())}
    `;
  };
}

// A browser remembers a module that failed to load, so only a reload tries it again.
const missing = () => html`<div class="trouble">
  <p role="alert">${t("asset.failed")}</p>
  <button class="primary" @click=${() => location.reload()}>${t("page.retry")}</button>
</div>`;
