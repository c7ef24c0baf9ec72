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

/** Tell the host page how tall the content is. It may listen or not. */
export function reportHeight() {
  new ResizeObserver(() => {
    const height = Math.ceil(document.body.getBoundingClientRect().height);
    parent.postMessage({ outwitHeight: height }, "*");
  }).observe(document.body);
}

/** Keys pressed in a frame stay there, so the Share sheet would not hear its preview's Escape. */
export function reportEscape() {
  if (location.search !== "?preview") return;
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape") parent.postMessage({ outwitEscape: true }, "*");
  });
}
