import { html } from "lit-html";
import { download } from "../../shell/download.js";
import { icon } from "../../shell/icons.js";

/** Saves a CSV that Python writes as long work, since there may be 200,000 rows of it.
 * @param {Stage} stage @param {string} label @param {string} name @param {string} question */
export function saveButton(stage, label, name, question, args = {}) {
  const save = async () => download(`${name}.csv`, await stage.ask(question, args), "text/csv");
  return html`<button class="small" data-move @click=${() => save().catch(stage.warn)}>
    ${icon("download")}${label}
  </button>`;
}
