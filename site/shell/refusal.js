/** An error with a message for the visitor. */
export class Refusal extends Error {
  /** @param {Message} reason */
  constructor(reason) {
    super(reason.key);
    this.reason = reason;
  }
}

/** What to tell the visitor. Anything but a refusal is our own fault, and is logged too.
 * @param {unknown} error @returns {Message} */
export function reasonFor(error) {
  if (error instanceof Refusal) return error.reason;
  console.error(error);
  return { key: "engine.fault" };
}
