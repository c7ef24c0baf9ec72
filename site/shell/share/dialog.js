// The sheet behind the Share button: a dare, a link, a snippet, or a file.
import "./dialog.css";
import { html, nothing, render } from "lit-html";
import { icon } from "../icons.js";
import { refusalLine, textField } from "../parts.js";
import { reasonFor } from "../refusal.js";
import { shown } from "../router.js";
import { t } from "../words.js";
import { copyBox } from "./copy-box.js";
import { embedPane } from "./embed.js";
import { keepPane, saveButton } from "./keep.js";
import { LONGEST_LINK, linkTo, stateKeys, webAddress } from "./link.js";
import { canSend, send } from "./open.js";
import { isLocal, thisCopy } from "./this-copy.js";

/** Where the visitor says that their hosted copy is. */
let host = "";

/** @param {string} line @param {string} link */
function darePane(line, link) {
  const sendButton = html`<button @click=${() => send(line, link)}>${icon("share")}${t("share.send")}</button>`;
  return copyBox(t("share.dare"), `${line}\n${link}`, 4, canSend ? sendButton : nothing);
}

/** @param {"dare" | "link" | "embed" | "keep"} [pane]
 * @param {string} [figure] to embed in place of the view */
export function openShare(pane = shown.place?.dare ? "dare" : "link", figure = undefined) {
  const { dare, sharedAs } = shown.place ?? {};
  if (document.querySelector("dialog")) return;
  const dialog = document.body.appendChild(document.createElement("dialog"));
  const closing = new AbortController();
  /** @type {Params | null} */
  let keys = null;
  /** @type {Message | null} */
  let refusal = null;

  /** @type {import("./sheet.js").Sheet} */
  const sheet = {
    base: () => webAddress(host) ?? thisCopy,
    redraw: () => void render(draw(), dialog),
    close: () => dialog.close(),
    signal: closing.signal,
    async attempt(work) {
      refusal = await work().then(() => null, reasonFor);
      sheet.redraw();
    },
  };
  const [embed, keep] = [embedPane(sheet, figure), keepPane(sheet)];

  function hostField() {
    if (!isLocal) return nothing;
    const isBad = host.trim() !== "" && !webAddress(host);
    return textField({
      label: t("share.host"),
      value: host,
      placeholder: "https://example.org/outwit/",
      hint: t(
        isBad
          ? "share.host_bad"
          : location.protocol === "file:"
            ? "share.from_file"
            : "share.from_local",
      ),
      onInput(text) {
        host = text;
        sheet.redraw();
      },
    });
  }

  function content() {
    if (pane === "keep") return keep();
    if (pane === "dare" && dare)
      return html`${darePane(dare.line, sheet.base() + dare.hash)}${hostField()}`;
    if (!keys) return html`<p>${t("engine.starting")}</p>`;
    const link = linkTo(sheet.base(), keys);
    if (link.length > LONGEST_LINK) {
      const note = t(keys.record ? "share.too_long" : "share.view_too_long", {
        limit: LONGEST_LINK,
      });
      return html`<p class="note">${note}</p>${keys.record ? saveButton() : nothing}`;
    }
    return html`${pane === "link" ? copyBox(t(sharedAs?.label ?? "share.this_link"), link, 3) : embed(keys)}${hostField()}`;
  }

  /** @param {typeof pane} name */
  const paneButton = (name) =>
    html`<button aria-pressed=${pane === name} @click=${() => {
      [pane, refusal] = [name, null];
      sheet.redraw();
    }}>${t(`share.pane.${name}`)}</button>`;

  const draw = () => html`
    <div class="stack">
      <div class="caption">
        <h2 id="share-title">${t("share.title")}</h2>
        <button class="quiet" aria-label=${t("share.close")} @click=${sheet.close}>${icon("close")}</button>
      </div>
      <div class="row panes">${dare ? paneButton("dare") : nothing}${paneButton("link")}${paneButton("embed")}${paneButton("keep")}</div>
      ${refusalLine(refusal)}
      ${content()}
    </div>
  `;

  dialog.setAttribute("aria-labelledby", "share-title");
  dialog.addEventListener("close", () => {
    closing.abort();
    dialog.remove();
  });
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && sheet.close());
  addEventListener("popstate", sheet.close, { signal: closing.signal });
  sheet.redraw();
  dialog.showModal();
  sheet.attempt(async () => {
    keys = sharedAs?.keys ?? (await stateKeys());
  });
}
