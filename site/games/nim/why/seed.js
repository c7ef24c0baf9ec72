// The seed of a view that deals. It goes into the address, so that a link deals the same.

export const freshSeed = () => String(Math.floor(Math.random() * 1e6));

/** @param {Stage} stage */
export function seedOf(stage) {
  if (!stage.params.seed) stage.setParams({ seed: freshSeed() });
  return stage.params.seed;
}
