// Rules: type one, read it back, and see its Grundy values and their period.
import { html, nothing } from "lit-html";
import { lineChart } from "../../../shell/line-chart.js";
import { choice, dataTable, fold, refusalLine, statusLine } from "../../../shell/parts.js";
import { number, t } from "../../../shell/words.js";
import { sentences } from "../sentences.js";
import { playButton, typed, workBar } from "./fields.js";

export const defaults = { rule: "1,3,4", upto: "" };

const EXAMPLES = { 21: "21", squares: "squares", kayles: "0.77", dawson: "0.07", grundy: "grundy" };
const SPANS = [40, 200, 1000, 5000, 20_000];
const MOST_LISTED = 20;
const MOST_STACKED = 60; // past this, the values are dots rather than bars
const MOST_STRIPES = 30;
const MOST_TABLED = 200;
const WIDEST_TABLE = 34;

/** Work that was started again keeps its bar, and so the button keeps the focus. */
const resumed = new WeakSet();

/** @typedef {{first: number, length: number, exceptions: number[]}} Period */

/** @param {Stage} stage @param {Params} params */
export function draw(stage, params) {
  const { rule } = params;
  const search = stage.answer("lab.period", { rule });
  const isFound = !search.pending && !search.stopped && !search.refusal;
  const period = isFound ? search.value.period : null;
  const upto = params.upto || String(spanFor(period));
  const chart = stage.answer("lab.values", { rule, upto });
  const shown = search.refusal ? null : chart.value;
  const proved = search.value?.rule === shown?.rule ? period : null;
  const works = [search, chart];
  // Most rules are settled at once, and need no bar.
  const isSlow = works.some(
    (work) => work.stopped || (work.pending && (work.progress || resumed.has(work))),
  );
  const goOn = () => {
    for (const work of works.filter(({ stopped }) => stopped)) {
      resumed.add(work);
      work.again();
    }
  };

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
    <section class="panel" ?hidden=${!shown && !isSlow}>
      ${statusLine(isFound ? t(search.value.says) : t(search.stopped ? "nim.lab.period.stopped" : "nim.lab.period.searching"))}
      ${isSlow ? workBar(t("nim.lab.rules.go_on"), works, goOn) : nothing}
      ${shown ? plot(shown, proved) : nothing}
      ${choice(
        t("nim.lab.rules.upto"),
        SPANS.map((span) => [String(span), number(span)]),
        upto,
        (span) => stage.setParams({ upto: span }),
      )}
      ${shown ? fold(t("nim.lab.as_table"), table(shown.values, proved)) : nothing}
      ${fold(
        t("nim.lab.rules.about"),
        ["value", "octal", "proof"].map((part) => html`<p>${t(`nim.lab.rules.about.${part}`)}</p>`),
      )}
    </section>`;
}

/** The shortest span that shows the pattern twice. @param {Period | null} period */
function spanFor(period) {
  if (!period) return SPANS[1];
  return SPANS.find((span) => span >= period.first + 2 * period.length) ?? SPANS[SPANS.length - 1];
}

/** @param {{rule: string, words: Message[], heaps: number | null}} shown @param {string} asTyped */
const readBack = ({ rule, words, heaps }, asTyped) => html`<div class="note read-back">
  <p>
    <b>${sentences(words)}</b> ${t("nim.goal.move_normal")}
    ${["4", "21"].includes(asTyped.trim()) ? html`<small>${t("nim.lab.rules.lone", { take: `{${asTyped.trim()}}` })}</small>` : nothing}
  </p>
  ${heaps ? playButton(t("nim.lab.rules.play"), { rule, heaps: String(heaps), misere: "0" }) : html`<small>${t("nim.lab.rules.too_big")}</small>`}
</div>`;

/** @param {{values: number[], losing: number[]}} shown @param {Period | null} period */
function plot({ values, losing }, period) {
  const last = values.length - 1;
  const top = Math.max(2, ...values) * 1.1;
  /** @type {import("../../../shell/line-chart.js").Series[]} */
  const series = [];
  if (period && period.first <= last) {
    const { first, length } = period;
    const name = t("nim.lab.rules.one_period", { count: length });
    // Every other period is shaded, for as long as the stripes can be told apart.
    const end = last / length <= MOST_STRIPES ? last : first;
    for (let heap = first; heap <= end; heap += 2 * length) {
      const points = [heap, heap + length].map((edge) => [edge - 0.5, 0, top]);
      series.push({ name: heap === first ? name : "", tone: "good", style: "band", points });
    }
  }
  const points = values.map((value, heap) => [heap, value]);
  series.push(
    last <= MOST_STACKED
      ? { tone: "gold", style: "bars", points }
      : { tone: "ink", style: "dots", points },
    {
      name: t("nim.lab.rules.losing"),
      tone: "computer",
      style: "rings",
      points: losing.map((heap) => [heap, 0]),
    },
  );
  const heaps = [...losing.slice(0, MOST_LISTED), ...(losing.length > MOST_LISTED ? ["…"] : [])];
  return lineChart({
    title: t("nim.lab.rules.chart"),
    name: "grundy-values",
    summary: t("nim.lab.rules.summary", { last, heaps }),
    x: { label: t("nim.lab.rules.size"), min: 0, max: last + 0.5, whole: true },
    y: { label: t("nim.lab.value"), min: 0, max: top, whole: true },
    series,
    height: 280,
  });
}

/** One period a line, where that fits, so that the repeats stand in columns.
 * @param {number[]} values @param {Period | null} period */
function table(values, period) {
  const length = period && period.length <= WIDEST_TABLE ? period.length : 1;
  const exceptions = period?.exceptions ?? [];
  const width = length * Math.max(1, Math.floor(10 / length));
  const tabled = values.slice(0, MOST_TABLED + 1);
  const cells = tabled.map((value, heap) => {
    const cell = value || html`<b>0</b>`;
    return exceptions.includes(heap) ? html`<mark>${cell}</mark>` : cell;
  });
  return html`<div class="periods">
    ${dataTable({
      caption: t("nim.lab.rules.chart"),
      name: "grundy-values",
      head: [t("nim.why.heap"), ...Array.from({ length: width }, (_, step) => `+${step}`)],
      rows: Array.from({ length: Math.ceil(cells.length / width) }, (_, row) => [
        row * width,
        ...cells.slice(row * width, (row + 1) * width),
      ]),
      csv: () => [[t("nim.lab.rules.size"), t("nim.lab.value")], ...values.entries()],
    })}
    ${exceptions.length ? html`<small>${t("nim.lab.rules.exceptions")}</small>` : nothing}
    ${values.length > tabled.length ? html`<small>${t("nim.lab.rules.more_rows", { last: MOST_TABLED })}</small>` : nothing}
  </div>`;
}
