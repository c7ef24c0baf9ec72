// A class's files, each put through an exercise's checks. Marking goes on when the page is left.
import { html, nothing } from "lit-html";
import { CLASS_FILES, ClassFiles } from "../../python/class-files.js";
import { Job, SANDBOXES } from "../../python/job.js";
import { wheelsSettled } from "../../python/wheels.js";
import { manifest } from "../manifest.js";
import { dataTable, refusalLine, runBar, statusLine } from "../parts.js";
import { redraw, warn } from "../screen.js";
import { t } from "../words.js";
import { despiteLosses, withCode } from "./parts.js";

const STUDENTS_A_SANDBOX = 8;
const SHOWING_MS = 500;

const students = new ClassFiles("marking");
const job = new Job({ outlivesView: true });
/** The exercise that the job is marking. */
let marked = "";

/** Marks hold for these very files, and for the checks of this build. */
const stamp = () => `${manifest.build} ${students.revision}`;

/** By exercise, a mark or null for each student. @returns {Record<string, (Code.Mark | null)[]>} */
function allMarks() {
  const { results } = students;
  return (results?.stamp === stamp() && results.marks) || {};
}

/** @param {string} id */
function marksOf(id) {
  const kept = allMarks()[id];
  return students.handIns.map((_, at) =>
    typeof kept?.[at]?.passed === "number" ? kept[at] : null,
  );
}

/** Mark those who have no mark; or everybody, if all have. @param {Code.Desk} desk */
function markClass({ place, exercise: { id } }) {
  const [began, handIns, known] = [stamp(), students.handIns, marksOf(id)];
  const marks = known.every(Boolean) ? known.map(() => null) : known;
  const waiting = [...marks.keys()].filter((at) => !marks[at]);
  let showAt = 0;

  /** Not for each student, or a large class would spend its time on drawing its table. */
  function show() {
    if (stamp() !== began) return;
    students.keepResults({ stamp: began, marks: { ...allMarks(), [id]: [...marks] } });
    showAt = performance.now() + SHOWING_MS;
    redraw();
  }

  /** @param {import("../../python/job.js").Lease} lease */
  async function work(lease) {
    for (let at = waiting.shift(); at !== undefined && stamp() === began; at = waiting.shift()) {
      marks[at] = await despiteLosses(lease, "exercises.mark", { id, hand_in: handIns[at] });
      if (performance.now() > showAt) show();
    }
  }

  return job.start(place, async (lease) => {
    const length = Math.min(SANDBOXES, Math.ceil(waiting.length / STUDENTS_A_SANDBOX));
    marked = id;
    show();
    await Promise.all(Array.from({ length }, lease).map(work)).finally(show);
  });
}

/** @param {Code.Cell} cell */
const worded = (cell) => (typeof cell === "object" ? t(cell) : cell);

/** @param {Code.Desk} desk @param {{pick: (accept: string) => void}} taker
 * @param {() => void} toEditor */
export function marking(desk, taker, toEditor) {
  const { place, exercise, pane } = desk;
  const { id, signature } = exercise;

  /** @param {import("../../python/files.js").NamedFile[]} files */
  async function add(files) {
    students.add(place, files);
    await Promise.all([students.settled, wheelsSettled()]);
    if (!marksOf(id).every(Boolean)) markClass(desk);
  }

  /** @param {HandIn} handIn */
  async function open(handIn) {
    const { source, helpers } = await place.ask("exercises.work", { id, hand_in: handIn });
    desk.helpers = helpers;
    pane.open(handIn.name, source);
    toEditor();
  }

  /** A name, which opens its code. @param {string} name */
  function student(name) {
    const handIn = students.handIns.find((each) => each.name === name);
    if (!handIn || !Object.keys(handIn.files).length) return html`<bdi>${name}</bdi>`;
    return html`<button class="quiet" aria-label=${t("code.mark.open", { name })}
      @click=${() => open(handIn).catch(warn)}><bdi>${name}</bdi></button>`;
  }

  /** @param {Code.Replies["exercises.table"]} table */
  function results({ sheet, remarks }) {
    const [head, ...rows] = sheet.map((row) => row.map(worded));
    return html`
      ${dataTable({
        caption: t("code.mark.marks"),
        head: [head[0], head[1], head[3]],
        rows: rows.map(([name, passed, count, failure]) => [
          student(String(name)),
          passed === ""
            ? ""
            : html`<b class=${passed === count ? "full" : ""}>${t("code.mark.score", { passed, count })}</b>`,
          failure,
        ]),
        name: `outwit-${id}`,
        csv: () => [head, ...rows],
      })}
      ${remarks.length ? html`<div class="note stack">${remarks.map((words) => html`<p>${t(words)}</p>`)}</div>` : nothing}`;
  }

  function withClass() {
    const marks = marksOf(id);
    const done = marks.filter(Boolean).length;
    const named = students.handIns.map(({ name }, at) => [name, marks[at]]);
    const { value: table, refusal } = place.answer("exercises.table", { id, marks: named });
    const label = !done ? "run" : done < marks.length ? "go_on" : "again";
    return html`<section class="board code-marks">
      ${runBar({
        label: t(`code.mark.${label}`),
        running: job.isRunning && marked === id,
        share: done / marks.length,
        onRun: () => markClass(desk),
        onStop: job.stop,
      })}
      ${statusLine(job.isRunning && marked === id ? t("code.running") : table && t(table.summary))}
      ${refusalLine(refusal)}
      ${table ? results(table) : nothing}
    </section>`;
  }

  const draw = () => html`
    <p>${withCode(t("code.mark.about", { signature }))}</p>
    ${students.draw({
      title: t("code.mark.files"),
      pick: () => taker.pick(CLASS_FILES),
    })}
    ${students.handIns.length ? withClass() : nothing}`;

  return { add, draw };
}
