// Makes a journal's pages from a Markdown file, so that one text can serve as a doc and as a compendium.
import { readFileSync } from "node:fs";
import { marked } from "marked";

const TERMS = /<!-- terms: (.*?) -->/;

/**
 * A page for each `##` heading; the text under the title is the page "About". `[text](#heading)` leads to a page of
 * the same journal, and links to other files become plain text, since Foundry has nowhere to send them.
 */
export function readPages(path, ref, systemId) {
  const text = readFileSync(path, "utf8")
    .replaceAll("\r\n", "\n")
    .replace(/^# .*/, "## About")
    .replaceAll(/^!\[.*\n/gm, "")
    .replaceAll(/\[([^\]]+)\]\(#([\w-]+)\)/g, `@Link[${ref}/$2]{$1}`)
    .replaceAll(/\[([^\]]+)\]\([^)]+\)/g, "$1");
  const pages = text.split(/^## /m).map((section) => {
    const [name, ...lines] = section.split("\n");
    // Foundry shows the page's name as a first-level heading, so the others move up to follow it.
    const body = lines.join("\n").replaceAll(/^###/gm, "##");
    const terms = TERMS.exec(body)?.[1].split(" ");
    const html = marked.parse(body.replace(TERMS, "")).trim();
    return { name, text: html, ...(terms && { flags: { [systemId]: { terms } } }) };
  });
  return pages.filter((page) => page.text);
}
