// The Why tab: from a guess, through the race and the ring, to the computer's own rule.
import { html, nothing } from "lit-html";
import { icon } from "../../shell/icons.js";
import { refusalLine, statusLine } from "../../shell/parts.js";
import { story } from "../../shell/story.js";
import { t } from "../../shell/words.js";
import { conway } from "./why/conway.js";
import { guess } from "./why/guess.js";
import { race } from "./why/race.js";
import { ring } from "./why/ring.js";
import { rule } from "./why/rule.js";
import "./why/why.css";

const STEPS = { guess, race, ring, conway, rule };

export const keys = ["step", "pick", "guess", "trial", "flips", "asked", "slide", "rule"];

/** @param {Stage} stage */
export function mount(stage) {
  /** @param {number} step @param {(stage: Stage, told: Json) => unknown} draw */
  const tell = (step, draw) => {
    const { value: told, refusal } = stage.answer("why.story", { step, params: stage.params });
    if (told?.step !== step) {
      return html`<div class="penney-why waiting">${refusalLine(refusal)}${statusLine(t("page.setting_up"))}</div>`;
    }
    // The pick came from the game. In the address, it lets a link tell the same story without it.
    if (!stage.params.pick) stage.setParams({ pick: told.pick });
    return html`<div class="stack penney-why">
      ${told.refusal ? refusalLine(told.refusal) : nothing}${draw(stage, told)}
    </div>`;
  };
  return () =>
    story(
      stage,
      Object.entries(STEPS).map(([name, draw], at) => ({
        title: t(`penney.why.${name}.title`),
        draw: () => tell(at + 1, draw),
      })),
      html`<a class="button primary" href="#penney?first=computer">${t("penney.why.revenge")}${icon("next")}</a>`,
    );
}
