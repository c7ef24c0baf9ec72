// The controls that the Lab's tools share.
import { html } from "lit-html";
import { format } from "../../../shell/address.js";
import { icon } from "../../../shell/icons.js";
import { choice, runBar, textField } from "../../../shell/parts.js";
import { t } from "../../../shell/words.js";

// Half a rule is seldom a rule, so a field waits for a pause before it is judged.
const TYPING_PAUSE_MS = 450;
let timer = 0;

/** A field for one key of the address.
 * @param {Stage} stage @param {Params} params @param {string} key @param {string} label
 * @param {string} [hint] @param {Record<string, null>} [resets] keys that a change outdates */
export function typed(stage, params, key, label, hint, resets = {}) {
  /** @param {string} text */
  const onChange = (text) => {
    clearTimeout(timer);
    if (!stage.signal.aborted && text !== stage.params[key])
      stage.setParams({ ...resets, [key]: text });
  };
  /** @param {string} text */
  const onInput = (text) => {
    clearTimeout(timer);
    timer = window.setTimeout(onChange, TYPING_PAUSE_MS, text);
  };
  return textField({ label, hint, value: params[key], onInput, onChange });
}

/** @param {Stage} stage @param {boolean} isMisere */
export const ending = (stage, isMisere) =>
  choice(
    t("nim.lab.ending"),
    [
      ["1", t("nim.lab.ending.misere")],
      ["0", t("nim.lab.ending.normal")],
    ],
    isMisere ? "1" : "0",
    (misere) => stage.setParams({ misere }),
  );

/** One bar for work that goes on side by side. It follows the part that is behind.
 * @param {string} label @param {ReturnType<Stage["answer"]>[]} works @param {() => void} onRun */
export const workBar = (label, works, onRun) =>
  runBar({
    label,
    running: works.some(({ pending }) => pending),
    share: Math.min(
      ...works.map(({ pending, progress }) => (pending ? (progress?.share ?? 0) : 1)),
    ),
    onRun,
    onStop() {
      for (const work of works) work.stop();
    },
  });

/** @param {string} label @param {Params} params */
export const playButton = (label, params) =>
  html`<a class="button primary" href=${format({ page: "nim", tab: "play", params })}>${label}${icon("next")}</a>`;
