// Plain read-only sheets for the documents that the system has no sheet of its own for.
import { DocumentSheetConfig, DocumentSheetV2 } from "./document-sheet.js";
import { button, escapeHTML, h } from "./dom.js";
import { Drawn } from "./sidebar-tab.js";
import { TextEditor } from "./text-editor.js";

async function prose(html, relativeTo) {
  const enriched = await TextEditor.enrichHTML(html, { relativeTo, secrets: relativeTo.isOwner });
  return h("div", { class: "core-prose", html: enriched });
}

const scroller = (...children) => h("article", { class: "core-scroll", tabindex: 0 }, children);

class Viewer extends Drawn(DocumentSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["core-viewer"], window: { resizable: true }, position: { width: 560 } };

  get title() {
    return this.document.name;
  }

  _toggleDisabled() {}
}

export class JournalEntrySheet extends Viewer {
  static DEFAULT_OPTIONS = { classes: ["journal-sheet", "journal-entry"], position: { width: 860, height: 640 } };
  #pageId;

  async _renderHTML(_context, options) {
    const pages = this.document.pages.contents.toSorted((a, b) => a.sort - b.sort);
    this.#pageId = options.pageId ?? this.#pageId;
    const page = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const link = ({ id, name }) =>
      button(name, () => this.render({ pageId: id }), {
        class: "entry-name",
        "aria-current": id === page.id && "page",
      });
    const text = page && h("section", { class: "journal-page-content" }, await prose(page.text.content, page));
    return [
      h("nav", { class: "core-ui", "aria-label": `Pages of ${this.document.name}` }, pages.map(link)),
      h(
        "article",
        { class: "journal-entry-page", tabindex: 0, "data-page-id": page?.id },
        page && h("h2", {}, page.name),
        text,
      ),
    ];
  }
}

class RollTableSheet extends Viewer {
  async _renderHTML() {
    const table = this.document;
    const row = async ({ range, name, description }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, [...new Set(range)].join("–")),
        h("td", {}, name ? h("strong", {}, name) : null, await prose(description, table)),
      );
    const rows = await Promise.all(table.results.contents.toSorted((a, b) => a.range[0] - b.range[0]).map(row));
    return [
      scroller(await prose(table.description, table), h("table", {}, h("tbody", {}, rows))),
      button("Draw Result", () => table.draw()),
    ];
  }
}

class MacroConfig extends Viewer {
  async _renderHTML() {
    return [scroller(h("pre", {}, this.document.command)), button("Execute Macro", () => this.document.execute())];
  }
}

class AdventureImporter extends Viewer {
  async _renderHTML() {
    const adventure = this.document;
    const run = async () => {
      await adventure.import({ dialog: false });
      ui.notifications.info(`Imported ${escapeHTML(adventure.name)}.`);
      await this.close();
    };
    return [scroller(await prose(adventure.description, adventure)), game.user.isGM && button("Import Adventure", run)];
  }
}

export function registerViewers() {
  const viewers = {
    JournalEntry: JournalEntrySheet,
    RollTable: RollTableSheet,
    Macro: MacroConfig,
    Adventure: AdventureImporter,
  };
  for (const [documentName, viewer] of Object.entries(viewers))
    DocumentSheetConfig.registerSheet({ documentName }, "core", viewer);
}
