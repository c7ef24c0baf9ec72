// A snippet for a post, its live preview, and a picture for hosts that strip iframes.
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { download } from "../download.js";
import { icon } from "../icons.js";
import { choice } from "../parts.js";
import { asked } from "../preferences.js";
import { shown } from "../router.js";
import { language, t } from "../words.js";
import { copyBox } from "./copy-box.js";
import { linkTo } from "./link.js";

// Popups are for the link to the full site, and downloads for a Lab's CSV and SVG.
const SANDBOX = "allow-scripts allow-popups allow-popups-to-escape-sandbox allow-downloads";

// The preview is measured at 320 px. A board grows a little in a wider column, and in play.
const SPARE_HEIGHT = 140;

const FOLLOW_HEIGHT = `
<script>{
  const frame = document.currentScript.previousElementSibling;
  addEventListener("message", ({ source, data }) => {
    if (source === frame.contentWindow && data?.outwitHeight > 0) frame.height = data.outwitHeight;
  });
}\x3c/script>`;

/** The browser's own serialiser escapes the text. The element belongs to no page, so loads nothing.
 * @param {string} tag @param {Params} attributes @param {Element[]} children */
function element(tag, attributes, ...children) {
  const made = document.createElement("template").content.ownerDocument.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** A part of the page as a screen reader says it, so that drawn coins are read out too.
 * @param {Node | null} node @returns {string} */
function spoken(node) {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : "";
  if (node.getAttribute("aria-hidden") === "true") return "";
  return node.getAttribute("aria-label") ?? [...node.childNodes].map(spoken).join("");
}

/** @param {import("./sheet.js").Sheet} sheet */
export function embedPane(sheet) {
  let theme = "";
  let follows = false;
  let height = 560;
  /** @type {{blob: Blob, url: string, alt: string} | null} */
  let picture = null;

  addEventListener(
    "message",
    ({ source, data }) => {
      const preview = /** @type {HTMLIFrameElement | null} */ (document.querySelector(".preview"));
      if (source !== preview?.contentWindow) return;
      if (data?.outwitEscape) sheet.close();
      if (!(data?.outwitHeight > 0)) return;
      height = data.outwitHeight;
      sheet.redraw();
    },
    { signal: sheet.signal },
  );

  async function takePicture() {
    const { domToBlob } = await import("modern-screenshot");
    const board = /** @type {HTMLElement} */ (
      document.querySelector(".view :is(.board, .panel)") ?? document.querySelector(".view")
    );
    board.classList.add("posing");
    const blob = await domToBlob(board, { scale: 2 }).finally(() => {
      board.classList.remove("posing");
    });
    const status = spoken(board.querySelector("[role=status]")).trim().replace(/\s+/g, " ");
    picture = {
      blob,
      url: URL.createObjectURL(blob),
      alt: [document.title, status].filter(Boolean).join(": "),
    };
    const { url } = picture;
    sheet.signal.addEventListener("abort", () => URL.revokeObjectURL(url));
  }

  /** @param {Params} keys @param {NonNullable<typeof picture>} taken */
  function pictureOffer(keys, { blob, url, alt }) {
    const name = `outwit-${shown.page}.png`;
    const image = element("img", { src: name, alt, width: "480" });
    return html`
      <img class="picture" src=${url} alt=${alt}>
      <button @click=${() => download(name, blob, "image/png")}>${icon("download")}${t("embed.save_picture")}</button>
      ${copyBox(t("embed.picture_code"), element("a", { href: linkTo(sheet.base(), keys) }, image).outerHTML, 3)}
    `;
  }

  return (/** @type {Params} */ keys) => {
    const lang = language === "en" && !asked.lang ? "" : language;
    const extra = { embed: "1", ...(theme && { theme }), ...(lang && { lang }) };
    // A chart is taller in a wide column than in the preview, as the page behind this sheet shows.
    const isPlay = shown.tab === "play";
    const tallest = Math.max(
      height,
      isPlay ? 0 : (document.querySelector("main")?.offsetHeight ?? 0),
    );
    const frame = element("iframe", {
      src: linkTo(sheet.base(), keys, extra),
      title: document.title,
      loading: "lazy",
      sandbox: SANDBOX,
      height: String(Math.ceil((tallest + SPARE_HEIGHT) / 10) * 10),
      style: `width:100%;max-width:${isPlay ? 480 : 720}px;border:0;border-radius:16px`,
    });
    // A page may not frame its own address, so the preview's differs by a query.
    const preview = linkTo(`${location.pathname}?preview`, keys, extra);
    return html`
      <div class="embed">
        <div class="stack">
          ${choice(
            t("embed.theme"),
            [
              ["", t("embed.readers")],
              ["light", t("page.theme.light")],
              ["dark", t("page.theme.dark")],
            ],
            theme,
            (value) => {
              theme = value;
              sheet.redraw();
            },
          )}
          <label class="check">
            <input type="checkbox" .checked=${follows} @change=${() => {
              follows = !follows;
              sheet.redraw();
            }}>${t("embed.follow")}
          </label>
          ${copyBox(t("embed.code"), frame.outerHTML + (follows ? FOLLOW_HEIGHT : ""), 7)}
          <p class="soft">${t("embed.no_frames")}</p>
          ${picture ? pictureOffer(keys, picture) : nothing}
          <button ?hidden=${picture !== null} @click=${() => sheet.attempt(takePicture)}>${t("embed.picture")}</button>
        </div>
        ${keyed(preview, html`<iframe class="preview" title=${t("embed.preview")} sandbox=${SANDBOX} src=${preview} height=${height}></iframe>`)}
      </div>
    `;
  };
}
