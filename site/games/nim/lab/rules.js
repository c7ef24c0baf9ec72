// Rules: type one, read it back, and see its Grundy values and their period.
import { html, nothing } from "lit-html";
import { lineChart } from "../../../shell/line-chart.js";
import { choice, dataTable, fold, refusalLine, runBar, statusLine } from "../../../shell/parts.js";
import { number, t } from "../../../shell/words.js";
import { playButton, typed } from "./fields.js";

export const defaults = { rule: "1,3,4", upto: "" };

const EXAMPLES = { 21: "21", squares: "squares", kayles: "0.77", dawson: "0.07", grundy: "grundy" };
const SPANS = [40, 200, 1000, 5000, 20_000];
const MOST_LISTED = 20;
const MOST_ROWS = 200;

/** @param {Stage} stage @param {Params} params */
export function draw(stage, params) {
  const { rule } = params;
  const search = stage.answer("lab.period", { rule });
  const isFound = !search.pending && !search.stopped && !search.refusal;
  const period = isFound ? search.value.period : null;
  const upto = params.upto || String(spanFor(period));
  const chart = stage.answer("lab.values", { rule, upto });
  const shown = search.refusal ? null : chart.value;
  const hasStopped = search.stopped || chart.stopped;

  return html`<section class="panel">
      <h2>${t("nim.lab.rules.title")}</h2>
      ${typed(stage, params, "rule", t("nim.lab.rule"), t("nim.lab.rules.hint"), { upto: null })}
      <div class="row" role="group" aria-label=${t("nim.lab.rules.examples")}>
        ${Object.entries(EXAMPLES).map(
          ([name, code]) => html`<button class="small" aria-pressed=${code === rule}
            @click=${() => stage.setParams({ rule: code, upto: null })}>${t(`nim.lab.rules.example.${name}`)}</button>`,
        )}
      </div>
      ${refusalLine(search.refusal ?? chart.refusal)}
      ${shown ? readBack(shown, rule) : nothing}
    </section>
    <section class="panel" ?hidden=${!shown}>
      ${statusLine(isFound ? t(search.value.says) : t(search.stopped ? "nim.lab.period.stopped" : "nim.lab.period.searching"))}
      ${shown ? plot(shown, period) : nothing}
      ${choice(
        t("nim.lab.rules.upto"),
        SPANS.map((span) => [String(span), number(span)]),
        upto,
        (span) => stage.setParams({ upto: span }),
      )}
      ${
        hasStopped || search.pending
          ? runBar({
              label: t("nim.lab.rules.go_on"),
              running: !hasStopped,
              share: search.progress?.share ?? 0,
              onRun: () => [search, chart].map((work) => work.again()),
              onStop: () => [search, chart].map((work) => work.stop()),
            })
          : nothing
      }
      ${shown ? fold(t("nim.lab.as_table"), table(shown.values)) : nothing}
      ${fold(t("nim.lab.rules.about"), ["value", "octal", "proof"].map((part) => html`<p>${t(`nim.lab.rules.about.${part}`)}</p>`))}
    </section>`;
}

/** The shortest span that shows the pattern twice. @param {number[] | null} period */
function spanFor(period) {
  if (!period) return SPANS[1];
  return SPANS.find((span) => span >= period[0] + 2 * period[1]) ?? SPANS[SPANS.length - 1];
}

/** @param {{rule: string, words: Message[]}} shown @param {string} asTyped */
const readBack = ({ rule, words }, asTyped) => html`<div class="note read-back">
  <p>
    <b>${words.map((sentence) => t(sentence)).join(" ")}</b> ${t("nim.goal.move_normal")}
    ${["4", "21"].includes(asTyped.trim()) ? html`<small>${t("nim.lab.rules.lone", { take: `{${asTyped.trim()}}` })}</small>` : nothing}
  </p>
  ${playButton(t("nim.lab.rules.play"), { rule, misere: "0" })}
</div>`;

/** @param {{values: number[], losing: number[]}} shown @param {number[] | null} period */
function plot({ values, losing }, period) {
  const last = values.length - 1;
  const top = Math.max(2, ...values) * 1.1;
  /** @type {import("../../../shell/line-chart.js").Series[]} */
  const series = [];
  if (period && period[0] <= last) {
    const [first, length] = period;
    const band = [first - 0.5, first + length - 0.5].map((heap) => [heap, 0, top]);
    series.push({ name: t("nim.lab.rules.one_period", { count: length }), tone: "good", style: "band", points: band });
    for (let heap = first + 2 * length; heap <= last && last / length < 30; heap += length) {
      series.push({ tone: "good", style: "dotted", points: [0, top].map((y) => [heap - 0.5, y]) });
    }
  }
  series.push(
    { tone: "ink", style: "dots", points: values.map((value, heap) => [heap, value]) },
    { name: t("nim.lab.rules.losing"), tone: "computer", style: "rings", points: losing.map((heap) => [heap, 0]) },
  );
  const heaps = [...losing.slice(0, MOST_LISTED), ...(losing.length > MOST_LISTED ? ["…"] : [])];
  return lineChart({
    title: t("nim.lab.rules.chart"),
    name: "grundy-values",
    summary: t("nim.lab.rules.summary", { last, heaps }),
    x: { label: t("nim.lab.rules.size"), min: 0, max: last, whole: true },
    y: { label: t("nim.lab.value"), min: 0, max: top, whole: true },
    series,
    height: 280,
  });
}

/** @param {number[]} values */
function table(values) {
  const head = [t("nim.lab.rules.size"), t("nim.lab.value")];
  const rows = values.map((value, heap) => [heap, value]);
  return html`${dataTable({
    caption: t("nim.lab.rules.chart"),
    name: "grundy-values",
    head,
    rows: rows.slice(0, MOST_ROWS + 1),
    csv: () => [head, ...rows],
  })}
  ${rows.length > MOST_ROWS + 1 ? html`<small>${t("nim.lab.rules.more_rows", { last: MOST_ROWS })}</small>` : nothing}`;
}
