// The Lab tab: any race, all pairs at once, or the card version.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { choice, refusalLine } from "../../shell/parts.js";
import { t } from "../../shell/words.js";
import { cards } from "./lab/cards.js";
import { pairs } from "./lab/pairs.js";
import { race } from "./lab/race.js";
import "./lab/lab.css";

/** @type {Record<string, (stage: Stage, params: Params) => unknown>} */
const TOOLS = { race, pairs, cards };

const DEFAULTS = {
  patterns: "HHT, THH",
  heads: "",
  alphabet: "coin",
  rounds: "1000000",
  seed: "",
  length: "3",
  deck: "RRB, BRR",
};

export const keys = ["tool", ...Object.keys(DEFAULTS)];

/** An address need not name its tool if its keys do. @param {Params} params */
function implied(params) {
  if ("patterns" in params) return "race";
  return "length" in params ? "pairs" : "deck" in params ? "cards" : "race";
}

/** @param {Stage} stage */
export const mount = (stage) => () => {
  const choices = Object.keys(TOOLS);
  const asked = stage.params.tool?.trim().toLowerCase() ?? implied(stage.params);
  const tool = choices.includes(asked) ? asked : choices[0];
  const cause = { key: "read.one_of", params: { text: asked.slice(0, 40), choices } };
  return html`<div class="stack penney-lab">
    ${refusalLine(tool === asked ? null : { key: "read.key", params: { key: "tool", cause } })}
    ${choice(
      t("penney.lab.tool"),
      choices.map((name) => [name, t(`penney.lab.tool.${name}`)]),
      tool,
      (next) => stage.setParams({ tool: next }),
    )}
    ${keyed(tool, TOOLS[tool](stage, { ...DEFAULTS, ...stage.params }))}
  </div>`;
};
