// What the exercises' views share.
import { html } from "lit-html";
import { Lost } from "../../python/sandbox.js";
import { href } from "../preferences.js";
import { names, read, write } from "../storage.js";

const VERSION = 1;

/** @param {string} id */
export const addressOf = (id) => href(`#code?exercise=${id}`);

/** A restored file may have put a second entry beside the first. @param {string} id */
export const isPassed = (id) =>
  names(`exercises/${id}`).some(
    (name) => name.split("~")[0] === `exercises/${id}` && read(name)?.isPassed === true,
  );

/** @param {string} id */
export const notePassed = (id) => write(`exercises/${id}`, { version: VERSION, isPassed: true });

/** The catalogue sets code between backticks. @param {string} text */
export const withCode = (text) =>
  text.split("`").map((piece, at) => (at % 2 ? html`<code>${piece}</code>` : piece));

/** Code may take its sandbox with it. Python is then told of that in a new one, and rules on it.
 * @template {"exercises.check" | "exercises.mark"} N
 * @param {import("../../python/job.js").Lease} lease @param {N} name @param {object} args */
export async function despiteLosses(lease, name, args) {
  const losses = [];
  for (;;) {
    const { isUsed } = lease.sandbox;
    try {
      return await lease.call(name, { ...args, losses });
    } catch (error) {
      if (!(error instanceof Lost && error.turn)) throw error;
      losses.push({ kind: error.kind, step: error.turn.step, was_used: isUsed });
    }
  }
}
