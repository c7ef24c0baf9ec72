// A story in steps, for a Why tab. The step is the address's `step`, counted from 1.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { icon } from "./icons.js";
import { isFramed } from "./manifest.js";
import { refusalLine } from "./parts.js";
import { excerpt } from "./refusal.js";
import { offer } from "./screen.js";
import { embedButton } from "./share/open.js";
import { t } from "./words.js";

/** @param {Stage} stage @param {{name: string, title: string, draw: (turnTo: (step: number) => void) => unknown}[]} steps
 * @param {unknown} [ending] stands in place of "Next" on the last step */
export function story(stage, steps, ending = nothing) {
  const text = stage.params.step ?? "1";
  const isValid = Number(text) - 1 in steps;
  const at = isValid ? Number(text) - 1 : 0;
  const params = { text: excerpt(text), low: 1, high: steps.length };
  const cause = { key: "read.whole_number", params };

  /** @param {number} step */
  const turnTo = (step) => {
    stage.setParams({ step: step + 1 });
    // After the redraw, so that reading goes on from the new step's title.
    queueMicrotask(() => {
      const title = /** @type {HTMLElement} */ (document.querySelector(".story h2"));
      title.focus({ preventScroll: true });
      if (!isFramed && title.getBoundingClientRect().top < 0) scrollTo(0, 0);
    });
  };

  const startOver = () => {
    const before = stage.params;
    stage.clearParams();
    offer({ says: "story.started_over", label: "story.undo", undo: () => stage.setParams(before) });
  };
  const first = stage.hasProgress
    ? html`<button class="quiet" @click=${startOver}>${icon("undo")}${t("story.start_over")}</button>`
    : html`<span></span>`;

  return html`
    <section class="board story">
      ${refusalLine(isValid ? null : { key: "read.key", params: { key: "step", cause } })}
      <nav aria-label=${t("story.steps")}>
        ${steps.map(
          ({ title }, step) => html`<button aria-current=${step === at ? "step" : nothing}
            aria-label=${t("story.step", { number: step + 1, title })}
            @click=${() => turnTo(step)}><span>${step + 1}</span></button>`,
        )}
      </nav>
      <h2 tabindex="-1">${steps[at].title}</h2>
      <div class="stack" data-figure=${steps[at].name}>${keyed(at, steps[at].draw(turnTo))}</div>
      <div class="turn">
        ${at > 0 ? html`<button class="quiet" @click=${() => turnTo(at - 1)}>${icon("back")}${t("story.back")}</button>` : first}
        ${at < steps.length - 1 ? html`<button class="primary" data-move @click=${() => turnTo(at + 1)}>${t("story.next")}${icon("next")}</button>` : ending}
      </div>
    </section>
    ${embedButton(steps[at].name)}
  `;
}
