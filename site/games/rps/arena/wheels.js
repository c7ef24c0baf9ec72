// Libraries for the bots, as wheels that micropip installs in each sandbox.
import { html, nothing } from "lit-html";
import { t } from "../../../shell/words.js";
import { contents } from "./files.js";
import { Job, useWheels } from "./referee.js";

/** @typedef {import("./referee.js").Arena} Arena */

/** @type {{file: import("./sandbox.js").NamedBytes, state: string, words: Message | null}[]} */
let wheels = [];
const installing = new Job();

const usable = () => wheels.filter(({ state }) => state !== "refused").map(({ file }) => file);

/** A wheel cannot be taken out of a running Python, so each change starts a new one.
 * @param {Arena} arena @param {import("./files.js").NamedFile[]} added */
export function addWheels(arena, added) {
  installing.queue(arena, async (hire) => {
    const files = [...usable(), ...(await contents(added, arena.about))];
    useWheels(files);
    try {
      const outcomes = await hire().sandbox.started;
      wheels = outcomes
        .map((outcome, at) => ({ file: files[at], ...outcome }))
        .filter(({ words }) => words);
    } finally {
      if (usable().length !== files.length) useWheels(usable());
    }
  });
}

/** @param {Arena} arena @param {() => void} pick */
export function wheelShelf(arena, pick) {
  const clear = () => {
    installing.stop();
    wheels = [];
    useWheels([]);
  };
  return html`<section class="stack wheels" aria-label=${t("arena.wheels")}>
    <div class="row">
      <button class="small" @click=${pick}>${t("arena.wheels.add")}</button>
      <p class="soft">${t("arena.wheels.about", { megabytes: arena.about.limits.file / 1e6 })}</p>
      ${wheels.length ? html`<button class="quiet small" @click=${clear}>${t("arena.wheels.clear")}</button>` : nothing}
    </div>
    <div class="stack" aria-live="polite">
      ${installing.isRunning ? html`<p class="note">${t("arena.wheels.installing")}</p>` : nothing}
      ${wheels.map(({ state, words }) =>
        state === "installed"
          ? html`<p class="note good">${words && t(words)}</p>`
          : html`<p class="refusal" role="alert">${words && t(words)}</p>`,
      )}
    </div>
  </section>`;
}
