// The Lab tab: a puppet with habits, or the arena. Each tool is a view, fetched when it is opened.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { chosen, toolRow } from "../../shell/params.js";
import { missing } from "../../shell/parts.js";
import { needWords, t } from "../../shell/words.js";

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
  const row = toolRow(stage, "rps", TOOLS, keys);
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
    const words = tool === "arena" && needWords("arena");
    const [view] = await Promise.all([import(`./${tool}/index.js`), words]).catch(() => []);
    if (signal.aborted) return;
    drawTool = view ? view.mount(staged(stage, signal)) : missing;
    stage.redraw();
  };

  return () => {
    const tool = chosen(stage, "tool", TOOLS) ?? first;
    if (tool !== open) load(tool);
    return html`${row(tool)}${keyed(tool, drawTool())}`;
  };
}
