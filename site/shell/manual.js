// The manual, inside the one file. The hosted site has it as pages of its own.
import { html } from "lit-html";
import { unpacked } from "./assets.js";
import { note, notes } from "./history-entry.js";
import { isOneFile } from "./manifest.js";

// Browsers refuse to note the place as often as scrolling would ask.
const REST_MS = 200;

/** @type {HTMLElement | null} */
let article = null;

export const title = () => article?.querySelector("h1")?.textContent ?? "";

/** @param {Place} place */
export function mount(place) {
  const name = place.tab === "play" || !/^[\w-]+$/.test(place.tab) ? "index" : place.tab;
  article = null;
  if (!isOneFile) {
    const section = place.params.section ? `#${place.params.section}` : "";
    location.replace(name === "licences" ? "licences.txt" : `docs/${name}.html${section}`);
    return () => null;
  }
  read(name).then((page) => {
    if (place.signal.aborted) return;
    article = page;
    place.redraw();
    requestAnimationFrame(() => place.signal.aborted || findPlace(place));
  }, place.warn);
  return () => html`${article}`;
}

/** @param {string} name */
async function read(name) {
  const pages = await (await unpacked("manual")).json();
  const page = Object.assign(document.createElement("article"), { className: "prose", lang: "en" });
  if (name === "licences") {
    page.innerHTML = '<h1>Licences</h1><pre tabindex="0"></pre>';
    page.lastElementChild?.append(document.getElementById("licences")?.textContent ?? "");
    return page;
  }
  // The builder wrote this HTML from our own Markdown; only its links need to move indoors.
  const { content, lang } = Object.hasOwn(pages, name) ? pages[name] : pages.index;
  Object.assign(page, { innerHTML: content, lang });
  for (const link of page.querySelectorAll("a:not([href*='://'])")) {
    const [file, fragment = ""] = String(link.getAttribute("href")).split("#");
    const target = `#manual/${file.replace(".html", "") || name}`;
    if (file === "../index.html") link.setAttribute("href", `#${fragment}`);
    else if (file.startsWith("../")) link.replaceWith(...link.childNodes);
    else link.setAttribute("href", fragment ? `${target}?section=${fragment}` : target);
  }
  return page;
}

/** Go to where the reader left this page, or else to the section asked for; and keep the place.
 * @param {Place} place */
function findPlace({ params, signal }) {
  const { scroll } = notes();
  const headings = [...(article?.querySelectorAll("[id]") ?? [])];
  const heading = headings.find(({ id }) => id === params.section);
  if (scroll !== undefined) scrollTo(0, scroll);
  else if (heading instanceof HTMLElement) {
    heading.tabIndex = -1;
    heading.focus({ preventScroll: true });
    heading.scrollIntoView();
  }
  const address = location.hash;
  const keep = () => !signal.aborted && location.hash === address && note({ scroll: scrollY });
  let timer = 0;
  const keepAtRest = () => {
    clearTimeout(timer);
    timer = window.setTimeout(keep, REST_MS);
  };
  addEventListener("scroll", keepAtRest, { signal });
  addEventListener("click", keep, { signal, capture: true });
}
