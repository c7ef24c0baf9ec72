// The Lab tab: three tools, one at a time.
import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { chosen, toolRow } from "../../shell/params.js";
import * as position from "./lab/position.js";
import * as rules from "./lab/rules.js";
import * as skill from "./lab/skill.js";
import "./lab/lab.css";

/** @type {Record<string, {defaults: Params, draw: (stage: Stage, params: Params) => unknown}>} */
const TOOLS = { position, skill, rules };
const NAMES = Object.keys(TOOLS);

export const keys = [
  "tool",
  ...new Set(NAMES.flatMap((name) => Object.keys(TOOLS[name].defaults))),
];

/** An address need not name its tool if its keys do. @param {Params} params */
function toolFor(params) {
  const given = Object.keys(params).filter((key) => key !== "tool" && key !== "seed");
  if (given.join() === "rule") return "rules";
  return NAMES.find((name) => given.every((key) => key in TOOLS[name].defaults)) ?? NAMES[0];
}

/** @param {Stage} stage */
export function mount(stage) {
  const row = toolRow(stage, "nim", NAMES, keys);
  const inferred = toolFor(stage.params);

  return () => {
    // An edit may leave keys that suggest another tool.
    if (!stage.params.tool && toolFor(stage.params) !== inferred)
      stage.setParams({ tool: inferred });
    const tool = chosen(stage, "tool", NAMES) ?? inferred;
    return html`<div class="stack nim-lab">
      ${row(tool)}
      ${keyed(tool, TOOLS[tool].draw(stage, { ...TOOLS[tool].defaults, ...stage.params }))}
    </div>`;
  };
}
