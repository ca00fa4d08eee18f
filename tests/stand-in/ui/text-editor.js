// TextEditor.enrichHTML: secrets, content links, inline rolls and the enrichers that packages add.
import { h, icon } from "./dom.js";
import { getDragEventData, setDragData } from "./drag-drop.js";
import { unawaited } from "./env.js";

const textNodes = (node) =>
  [...node.childNodes].flatMap((child) => (child.nodeType === 3 ? [child] : textNodes(child)));

async function replaceMatches(root, pattern, replace) {
  for (const node of textNodes(root)) {
    const text = node.textContent;
    const pieces = [];
    let done = 0;
    for (const match of text.matchAll(pattern)) {
      const replacement = await replace(match);
      if (!replacement) continue;
      pieces.push(text.slice(done, match.index), replacement);
      done = match.index + match[0].length;
    }
    if (pieces.length) node.replaceWith(...pieces, text.slice(done));
  }
}

async function contentLink([, uuid, hash, text], { relativeTo }) {
  const target = await fromUuid(uuid, { relative: relativeTo });
  if (!target) return h("a", { class: "content-link broken", "data-uuid": uuid }, icon("link-slash"), text ?? uuid);
  const data = { "data-link": true, "data-uuid": target.uuid, "data-type": target.documentName, "data-hash": hash };
  return h("a", { class: "content-link", draggable: "true", ...data }, icon("file-lines"), text ?? target.name);
}

async function inlineRoll([, command, formula, text], { rollData = {} }) {
  if (command) return h("a", { class: "inline-roll roll", "data-formula": formula }, icon("dice-d20"), text ?? formula);
  if (!Roll.validate(formula)) return null;
  const roll = await Roll.create(formula, rollData).evaluate({ allowInteractive: false });
  return h(
    "a",
    { class: "inline-roll inline-result", "data-tooltip-text": formula },
    icon("dice-d20"),
    String(roll.total),
  );
}

async function custom({ id, enricher, onRender }, match, options) {
  const element = await enricher(match, options);
  return element && id && onRender ? h("enriched-content", { enricher: id }, element) : element;
}

export class TextEditor {
  static get implementation() {
    return TextEditor;
  }
  static getDragEventData = getDragEventData;

  static async enrichHTML(content, options = {}) {
    const root = h("div", { html: String(content ?? "") });
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (options.documents !== false) {
      await replaceMatches(root, /@UUID\[([^#\]]+)(?:#([^\]]+))?](?:{([^}]+)})?/g, (match) =>
        contentLink(match, options),
      );
    }
    if (options.rolls !== false) {
      await replaceMatches(root, /\[\[(\/(?:r|roll) )?(?!\/)(.*?)]](?:{([^}]+)})?/gi, (match) =>
        inlineRoll(match, options),
      );
    }
    for (const config of options.custom === false ? [] : CONFIG.TextEditor.enrichers) {
      await replaceMatches(root, config.pattern, (match) => custom(config, match, options));
    }
    for (const secret of root.querySelectorAll("section.secret")) {
      const block = h("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    }
    return root.innerHTML;
  }
}

/** Its button only tells of the click. The sheet around it does the rest, or nothing does. */
export class HTMLSecretBlockElement extends HTMLElement {
  connectedCallback() {
    const secret = this.querySelector(".secret");
    if (!secret || secret.querySelector("button")) return;
    const onclick = () => this.dispatchEvent(new Event("change", { bubbles: true }));
    secret.append(h("button", { type: "button", onclick }, secret.matches(".revealed") ? "Hide" : "Reveal"));
  }

  toggleRevealed(content) {
    const root = h("div", { html: content });
    root.querySelector(`[id="${this.querySelector(".secret").id}"]`)?.classList.toggle("revealed");
    return root.innerHTML;
  }
}

export class HTMLEnrichedContentElement extends HTMLElement {
  connectedCallback() {
    CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender(this);
  }
}

/** Opens a document as a click on a link to it does: a page opens inside its journal. */
export function openDocument(target) {
  if (target.documentName !== "JournalEntryPage") return target.sheet.render({ force: true });
  return target.parent.sheet.render({ force: true, pageId: target.id });
}

/** A roll that waits for a click takes its data from the sheet that it is in, or else from the speaker. */
async function rollInline(link, formula) {
  const speaker = ChatMessage.getSpeaker();
  const { document } = foundry.applications.instances.get(link.closest(".application")?.id) ?? {};
  const source = document?.getRollData ? document : ChatMessage.getSpeakerActor(speaker);
  await Roll.create(formula, source?.getRollData()).toMessage({ speaker });
}

async function followLink(event) {
  const link = event.target.closest("a[data-link], a.inline-roll[data-formula]");
  if (!link) return;
  event.preventDefault();
  const { uuid, formula } = link.dataset;
  if (formula) return rollInline(link, formula);
  const target = await fromUuid(uuid);
  await (target.documentName === "Macro" ? target.execute({ event }) : openDocument(target));
}

export function watchLinks(page) {
  page.body.addEventListener("click", (event) => unawaited(() => followLink(event)));
  page.body.addEventListener("dragstart", (event) => {
    const link = event.target.closest?.("a[data-link]");
    if (link) setDragData(event, { type: link.dataset.type, uuid: link.dataset.uuid });
  });
}
