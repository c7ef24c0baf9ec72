// The one optional script of a post. It fits each of this copy's frames to its content, and adds a
// hidden frame whose Python they all share. See shell/borrow.js and shell/lend.js.

const site = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;
const ourFrames = () =>
  [...document.querySelectorAll("iframe")].filter(({ src }) =>
    ["", "index.html", "outwit.html"].some((page) => src.split(/[?#]/)[0] === site + page),
  );

/** @type {Promise<Window | null> | undefined} */
let lender;

/** @param {HTMLIFrameElement} first a frame that wants Python, whose permissions will do */
function addLender(first) {
  const frame = Object.assign(document.createElement("iframe"), {
    src: `${site}index.html?python`,
  });
  frame.style.display = "none";
  if (first.sandbox.length) frame.setAttribute("sandbox", first.sandbox.value);
  document.body.append(frame);
  return new Promise((resolve) =>
    addEventListener("message", ({ source, data }) => {
      if (source === frame.contentWindow && data?.outwitLender) resolve(source);
    }),
  );
}

/** @param {HTMLIFrameElement} frame */
async function lendTo(frame) {
  lender ??= addLender(frame);
  const python = await lender;
  const place = Array.from({ length: window.length }, (_, at) => window[at]).indexOf(
    /** @type {Window} */ (frame.contentWindow),
  );
  if (place >= 0) python?.postMessage({ outwitLend: place }, "*");
}

/** @param {HTMLIFrameElement} frame */
const greet = (frame) => frame.contentWindow?.postMessage({ outwitScript: true }, "*");

// A post may have the script once for each of its snippets.
const once = Symbol.for(site);
if (!(once in window)) {
  Object.assign(window, { [once]: true });
  addEventListener("message", ({ source, data }) => {
    const frame = ourFrames().find((each) => each.contentWindow === source);
    if (!frame) return;
    if (data?.outwitHeight > 0) frame.height = data.outwitHeight;
    if (data?.outwitHello) greet(frame);
    if (data?.outwitBorrow) lendTo(frame);
  });
  ourFrames().forEach(greet);
}
