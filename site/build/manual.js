// Prints the pages of docs/ as JSON: {name: {title, content, lang}}, the first two in HTML.
// A page named `NAME-es.md` is NAME in Spanish, and so for any language.
import { readdirSync, readFileSync } from "node:fs";
import { Marked, Renderer } from "marked";

/** The anchor that GitHub gives a heading, so that one link serves in both places.
 * @param {string} heading */
const anchor = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

// A table with a cell longer than this holds sentences, and a phone stacks its cells.
const SENTENCE = 60;

const markdown = new Marked({
  walkTokens(token) {
    if (token.type === "link") token.href = token.href.replace(/^([\w-]+)\.md/, "$1.html");
  },
  renderer: {
    heading({ tokens, depth, text }) {
      return `<h${depth} id="${anchor(text)}">${this.parser.parseInline(tokens)}</h${depth}>\n`;
    },
    table(token) {
      const table = Renderer.prototype.table.call(this, token);
      if (!token.rows.flat().some(({ text }) => text.length > SENTENCE)) return table;
      const labels = token.header.map(({ tokens }) =>
        this.parser.parseInline(tokens).replace(/<.*?>/g, ""),
      );
      let cells = 0;
      return table
        .replace("<table", '<table class="wordy"')
        .replace(/<td/g, () => `<td data-label="${labels[cells++ % labels.length]}"`);
    },
  },
});

const pages = readdirSync("docs")
  .filter((file) => file.endsWith(".md"))
  .sort()
  .map((file) => {
    const content = markdown
      .parse(readFileSync(`docs/${file}`, "utf8"), { async: false })
      // What can scroll sideways must be within the keyboard's reach.
      .replace(/<(pre|table)\b/g, '<$1 tabindex="0"')
      .replaceAll("<th></th>", "<td></td>");
    const title = content.match(/<h1.*?>(.*)<\/h1>/)?.[1].replace(/<.*?>/g, "");
    const lang = file.match(/-([a-z]{2})\.md$/)?.[1] ?? "en";
    return [file.replace(/\.md$/, ""), { title, content, lang }];
  });
console.log(JSON.stringify(Object.fromEntries(pages)));
