// Drawing the page again, and the one alert and the one offer that it can show.
import { reasonFor } from "./refusal.js";

let draw = () => {};
let isDue = false;

/** @type {Message | null} */
export let warning = null;

/** Something that was just done, and a button that undoes it. Its words are keys.
 * @type {{says: string, label: string, undo: () => unknown} | null} */
export let offered = null;

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
}

/** However often this is called in one task, the page is drawn once. */
export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/** Show a message or an error in the alert. `null` takes it away.
 * @param {unknown} what */
export function warn(what) {
  warning = what instanceof Error ? reasonFor(what) : /** @type {Message | null} */ (what);
  redraw();
}

/** @param {typeof offered} what `null` takes it away */
export function offer(what) {
  offered = what;
  redraw();
}
