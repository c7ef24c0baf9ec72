// The Lab tab: a puppet with habits, or the arena. Each tool is a view, fetched when it is opened.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { choice, refusalLine } from "../../shell/parts.js";
import { t } from "../../shell/words.js";

const TOOLS = ["habits", "arena"];
const ARENA_KEYS = ["code", "bot", "mode"];

export const keys = ["tool", "favourite", "lean", "stay", "noise", ...ARENA_KEYS, "seed"];

/** The stage as one tool sees it: its signal aborts when the tool is left, too.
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
  /** What was set in each tool, for when it is opened again. @type {Record<string, Params>} */
  const kept = {};
  let open = "";
  let leaving = new AbortController();
  /** @type {() => unknown} */
  let drawTool;
  stage.signal.addEventListener("abort", () => leaving.abort());

  /** @param {string} tool */
  const load = async (tool) => {
    leaving.abort();
    leaving = new AbortController();
    const { signal } = leaving;
    open = tool;
    drawTool = () => html`<div class="board waiting">${t("page.setting_up")}</div>`;
    const view = await import(`./${tool}/index.js`).catch(() => null);
    if (signal.aborted) return;
    drawTool = view ? view.mount(staged(stage, signal)) : missing;
    stage.redraw();
  };

  /** @param {string} tool */
  const choose = (tool) => {
    kept[open] = stage.params;
    const cleared = Object.fromEntries(keys.map((key) => [key, null]));
    stage.setParams({ ...cleared, ...kept[tool], tool });
  };

  return () => {
    const asked = stage.params.tool?.trim().toLowerCase() ?? first;
    const tool = TOOLS.includes(asked) ? asked : first;
    const cause = { key: "read.one_of", params: { text: asked.slice(0, 40), choices: TOOLS } };
    if (tool !== open) load(tool);
    return html`
      ${refusalLine(tool === asked ? null : { key: "read.key", params: { key: "tool", cause } })}
      ${choice(
        t("rps.lab.tool"),
        TOOLS.map((name) => [name, t(`rps.lab.tool.${name}`)]),
        tool,
        choose,
      )}
      ${keyed(tool, drawTool())}
    `;
  };
}

// A browser remembers a module that failed to load, so only a reload tries it again.
const missing = () => html`<div class="trouble">
  <p role="alert">${t("asset.failed")}</p>
  <button class="primary" @click=${() => location.reload()}>${t("page.retry")}</button>
</div>`;
