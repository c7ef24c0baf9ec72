// How a view with an editor begins, and what it asks Python about code without running it.
import { html } from "lit-html";
import { call, needLibrary, persist } from "../shell/engine.js";
import { trouble } from "../shell/parts.js";
import { reasonFor } from "../shell/refusal.js";
import { redraw } from "../shell/screen.js";
import { needWords, t } from "../shell/words.js";
import { coolDown, warmUp } from "./job.js";
import "./code.css";

/** Known once a view has opened. @type {EditorReplies["limits"]} */
export let limits;

/** Ask outwit/web/code/editor.py.
 * @template {keyof EditorReplies} N @param {N} name @returns {Promise<EditorReplies[N]>} */
export async function askEditor(name, args = {}) {
  const request = { op: "ask", game: "code", name: `editor.${name}`, args, job: 0 };
  return (await persist(() => call(request))).answer;
}

/** Draws a view once all that visitors' code needs has arrived, and keeps a sandbox warm for it.
 * @param {AbortSignal} leaving @param {() => Promise<() => unknown>} open gives what draws it */
export function codeView(leaving, open) {
  /** @type {() => unknown} */
  let draw;
  async function begin() {
    draw = () => html`<div class="board waiting"><p>${t("page.setting_up")}</p></div>`;
    redraw();
    try {
      await Promise.all([needLibrary(), needWords("sandbox")]);
      limits = await askEditor("limits");
      if (leaving.aborted) return;
      warmUp();
      draw = await open();
    } catch (error) {
      const reason = reasonFor(error);
      draw = () => trouble(t(reason), begin);
    }
    redraw();
  }
  leaving.addEventListener("abort", coolDown);
  begin();
  return () => draw();
}
