import "../style/index.css";
import { render } from "lit-html";
import { prefetchDecoder } from "./assets.js";
import { borrowOrStart } from "./borrow.js";
import { start } from "./engine.js";
import { figures, isAlone } from "./figures.js";
import { isPreview, noticed, reportHeight, reportToPost } from "./framed.js";
import { installGuards } from "./guards.js";
import { isFramed, isOneFile } from "./manifest.js";
import { page } from "./page.js";
import { href } from "./preferences.js";
import { Refusal } from "./refusal.js";
import { currentHash, go, route, shown } from "./router.js";
import { drawWith, redraw } from "./screen.js";
import { language } from "./words.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** Follow links within the page ourselves, so that they keep the language and the framing.
 * One marked `data-afresh` starts a new game, even if the one in play agrees with it.
 * One marked `data-returns` leaves a way back to here.
 * @param {MouseEvent} event */
async function followLink(event) {
  const link = /** @type {Element} */ (event.target).closest?.("a");
  const hash = link?.getAttribute("href");
  if (!hash?.startsWith("#") || event.defaultPrevented) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const returnTo = link?.hasAttribute("data-returns") ? currentHash({}) : undefined;
  await go(href(hash), { isAfresh: link?.hasAttribute("data-afresh"), returnTo });
  if (isFramed) return;
  scrollTo(0, 0);
  // If the link went with the old view, the keyboard starts again from the new one.
  if (document.activeElement === document.body) app.querySelector("main")?.focus();
}

/** Once Python is running, keep a copy of the site for when there is no network. */
function goOffline() {
  const link = Object.assign(document.createElement("link"), { rel: "manifest" });
  link.href = "app.webmanifest";
  document.head.append(link);
  new MutationObserver((_, watcher) => {
    if (document.documentElement.dataset.engine !== "ready") return;
    watcher.disconnect();
    // The pause leaves the connection and the processor to the first moves.
    const register = async () => navigator.serviceWorker.register("offline.js");
    setTimeout(() => register().catch(() => {}), 1000); // refused over plain http, which is fine
  }).observe(document.documentElement, { attributeFilter: ["data-engine"] });
}

async function main() {
  if (isFramed && location.search === "?python") return (await import("./lend.js")).lendToPost();
  if (isFramed) borrowOrStart(isPreview ? Promise.resolve() : noticed());
  else prefetchDecoder();
  installGuards();
  addEventListener("click", followLink);
  addEventListener("popstate", route);
  addEventListener("resize", redraw);
  const alone = /figure=/i.test(location.hash) ? await import("./alone.js") : null;
  drawWith(() => {
    if (!language) return;
    document.title = [shown.title?.(), "Outwit"].filter(Boolean).join(" · ");
    render(page(), app);
    alone?.leaveAlone(isAlone() ? figures.asked : undefined);
    // A browser does not watch the size of a frame that is out of sight.
    if (isPreview) reportHeight();
  });
  await route();
  document.getElementById("splash")?.remove();

  if (isFramed) return reportToPost();
  if (!isOneFile) goOffline();
  start();
}

// Without its words the page cannot speak, so the splash says it for us.
main().catch((error) => {
  if (!(error instanceof Refusal)) console.error(error);
  dispatchEvent(new Event("outwit-failed"));
});
