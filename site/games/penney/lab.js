// The Lab tab: any race, all pairs at once, or the card version.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { chosen, toolRow } from "../../shell/params.js";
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
export function mount(stage) {
  const row = toolRow(stage, "penney", Object.keys(TOOLS));
  return () => {
    const tool = chosen(stage, "tool", Object.keys(TOOLS)) ?? implied(stage.params);
    return html`<div class="stack penney-lab">
      ${row(tool)}
      ${keyed(tool, TOOLS[tool](stage, { ...DEFAULTS, ...stage.params }))}
    </div>`;
  };
}
