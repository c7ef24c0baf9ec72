// Keys of the address that Why and Lab read for themselves.
import { refusalLine } from "../../../shell/parts.js";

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
  if (!key) return refusalLine(null);
  const params = { text: stage.params[key].slice(0, 40), choices: choices[key] };
  return refusalLine({ key: "read.key", params: { key, cause: { key: "read.one_of", params } } });
}
