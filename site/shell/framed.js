// How the page behaves inside someone else's.

/** Wait until the reader scrolls this frame into view, or touches it. @returns {Promise<void>} */
export function noticed() {
  return new Promise((resolve) => {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) notice();
    });
    const notice = () => {
      watcher.disconnect();
      resolve();
    };
    watcher.observe(document.body);
    for (const type of ["pointerdown", "focusin"]) addEventListener(type, notice, { once: true });
  });
}

export const isPreview = location.search === "?preview";

let reported = "";

/** Tell the host page how tall the content is. It may listen or not. */
export function reportHeight() {
  const outwitHeight = Math.ceil(document.body.getBoundingClientRect().height);
  const waiting =
    "[data-engine=loading], [aria-busy=true], [data-asking], .waiting:not([aria-hidden])";
  const report = { outwitHeight, isSettled: !document.querySelector(waiting) };
  if (JSON.stringify(report) !== reported) parent.postMessage(report, "*");
  reported = JSON.stringify(report);
}

export function reportToPost() {
  new ResizeObserver(reportHeight).observe(document.body);
  // A script that came late has missed the first report.
  addEventListener("message", ({ data }) => {
    reported = "";
    if (data?.outwitScript) reportHeight();
  });
  if (!isPreview) return;
  // Keys pressed in a frame stay there, so the Share sheet would not hear its preview's Escape.
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") parent.postMessage({ outwitEscape: true }, "*");
  });
}
