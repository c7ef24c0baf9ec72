// Keys of the address that the page reads for itself, rather than hands to Python.
import { html } from "lit-html";
import { choice, refusalLine } from "./parts.js";
import { notOneOf } from "./refusal.js";
import { t } from "./words.js";

export const freshSeed = () => String(Math.floor(Math.random() * 1e6));

/** The seed of a view that deals. It goes into the address, so that a link deals the same.
 * @param {Stage} stage */
export function seedOf(stage) {
  if (!stage.params.seed) stage.setParams({ seed: freshSeed() });
  return stage.params.seed;
}

/** The value of a key, if it is one of these. @param {Stage} stage @param {string} key
 * @param {string[]} choices */
export const chosen = (stage, key, choices) =>
  choices.find((each) => each === stage.params[key]?.trim().toLowerCase());

/** An alert for the first key whose value is none of its choices.
 * @param {Stage} stage @param {Record<string, string[]>} choices */
export function misfit(stage, choices) {
  const key = Object.keys(choices).find(
    (key) => stage.params[key] && !chosen(stage, key, choices[key]),
  );
  return refusalLine(key ? notOneOf(key, stage.params[key], choices[key]) : null);
}

/** The row that chooses a Lab's `tool`. It is drawn with the tool that is open.
 * @param {Stage} stage @param {string} game @param {string[]} tools
 * @param {string[]} [keys] those that each tool has to itself, and finds again as it left them */
export function toolRow(stage, game, tools, keys = []) {
  /** @type {Record<string, Params>} */
  const kept = {};
  return (/** @type {string} */ open) => {
    /** @param {string} tool */
    const choose = (tool) => {
      kept[open] = stage.params;
      const own = keys.map((key) => [key, kept[tool]?.[key] ?? null]);
      stage.setParams({ ...Object.fromEntries(own), tool });
    };
    /** @type {[string, string][]} */
    const options = tools.map((tool) => [tool, t(`${game}.lab.tool.${tool}`)]);
    return html`${misfit(stage, { tool: tools })}${choice(t("tab.lab.tool"), options, open, choose)}`;
  };
}
