// Keys of the address that the page reads for itself, rather than hands to Python.
import { refusalLine } from "./parts.js";
import { notOneOf } from "./refusal.js";

export const freshSeed = () => String(Math.floor(Math.random() * 1e6));

/** The seed of a view that deals. It goes into the address, so that a link deals the same.
 * @param {import("./place.js").Place<unknown>} stage */
export function seedOf(stage, fresh = freshSeed) {
  if (!stage.params.seed) stage.setParams({ seed: fresh() });
  return stage.params.seed;
}

/** The value of a key, if it is one of these. @param {import("./place.js").Place<unknown>} stage @param {string} key
 * @param {string[]} choices */
export const chosen = (stage, key, choices) =>
  choices.find((each) => each === stage.params[key]?.trim().toLowerCase());

/** An alert for the first key whose value is none of its choices.
 * @param {import("./place.js").Place<unknown>} stage @param {Record<string, string[]>} choices */
export function misfit(stage, choices) {
  const key = Object.keys(choices).find(
    (key) => stage.params[key] && !chosen(stage, key, choices[key]),
  );
  return refusalLine(key ? notOneOf(key, stage.params[key], choices[key]) : null);
}
