// The manual, inside the one file. The hosted site has it as pages of its own.
import { html } from "lit-html";
import { unsafeHTML } from "lit-html/directives/unsafe-html.js";
import { until } from "lit-html/directives/until.js";
import { unpacked } from "./assets.js";
import { isOneFile } from "./manifest.js";
import { warn } from "./screen.js";

/** @param {string} name */
async function read(name) {
  if (!isOneFile) {
    return location.replace(name === "licences" ? "licences.txt" : `docs/${name}.html`);
  }
  const pages = await (await unpacked("manual")).json();
  if (name === "licences") {
    const notices = document.getElementById("licences")?.textContent;
    return html`<h1>Licences</h1><pre tabindex="0">${notices}</pre>`;
  }
  const { content } = Object.hasOwn(pages, name) ? pages[name] : pages.index;
  // The builder wrote this HTML from our own Markdown; only its links need to move indoors.
  return unsafeHTML(
    content
      .replace(/href="#[^"]*"/g, `href="#manual/${name}"`)
      .replace(/href="([\w-]+)\.html[^"]*"/g, 'href="#manual/$1"')
      .replace(/href="\.\.\/index\.html#?/g, 'href="#')
      .replace(/<a href="\.\.\/[^"]*">(.*?)<\/a>/g, "$1"),
  );
}

/** @param {string} tab */
export function mount(tab) {
  const content = read(tab === "play" || !/^[\w-]+$/.test(tab) ? "index" : tab).catch(warn);
  return () => html`<article class="prose" lang="en">${until(content)}</article>`;
}
