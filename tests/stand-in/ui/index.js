// The visual half of the stand-in: foundry.applications, foundry.nue and ui.
import { ApplicationV2, instances } from "./application.js";
import { ChatLog } from "./chat-log.js";
import { CombatTracker } from "./combat-tracker.js";
import { CompendiumDirectory, installPackWindows } from "./compendiums.js";
import { installDetachedWindows } from "./detached-windows.js";
import { DialogV2 } from "./dialog.js";
import { ActorDirectory, ItemDirectory, JournalDirectory, MacroDirectory, RollTableDirectory } from "./directories.js";
import { DocumentSheetConfig, DocumentSheetV2 } from "./document-sheet.js";
import { cleanHTML } from "./dom.js";
import { DragDrop } from "./drag-drop.js";
import { env, isV14 } from "./env.js";
import { FilePicker } from "./file-picker.js";
import { FormDataExtended } from "./form-data.js";
import { registerFormHelpers } from "./form-fields.js";
import { HandlebarsApplicationMixin } from "./handlebars-application.js";
import { Hotbar } from "./hotbar.js";
import { watchKeys } from "./keyboard.js";
import { Notifications } from "./notifications.js";
import { HTMLProseMirrorElement } from "./prose-mirror.js";
import { SceneControls } from "./scene-controls.js";
import { Settings } from "./settings-panel.js";
import { ActorSheetV2, installItemSheetDrops, ItemSheetV2 } from "./sheets.js";
import { buildShell, Sidebar, TABS } from "./shell.js";
import { getTemplate, loadTemplates, registerHelpers, renderTemplate } from "./templates.js";
import { HTMLEnrichedContentElement, HTMLSecretBlockElement, TextEditor, watchLinks } from "./text-editor.js";
import { TokenPanel } from "./token-panel.js";
import { watchTooltips } from "./tooltips.js";
import { Tour, ToursCollection } from "./tour.js";
import { registerViewers } from "./viewers.js";

export { sheetClassFor } from "./document-sheet.js";
export { renderMessageFrame } from "./message.js";

/** Runs once core's globals exist, before the system loads. */
export function installInterface() {
  const namespaces = {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig, FilePicker },
    elements: { HTMLProseMirrorElement },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    sheets: { ActorSheetV2, ItemSheetV2 },
    sidebar: { tabs: { ActorDirectory, ChatLog, CombatTracker, ItemDirectory } },
    ux: { DragDrop, FormDataExtended, TextEditor },
  };
  for (const [name, members] of Object.entries(namespaces))
    namespaces[name] = env.strict(`foundry.applications.${name}`, members);
  foundry.applications = env.strict("foundry.applications", { ...namespaces, instances });
  foundry.nue = env.strict("foundry.nue", { Tour });
  foundry.utils.cleanHTML = cleanHTML;
  game.tours = new ToursCollection();
  CONFIG.ui = {
    chat: ChatLog,
    combat: CombatTracker,
    actors: ActorDirectory,
    items: ItemDirectory,
    journal: JournalDirectory,
    tables: RollTableDirectory,
    macros: MacroDirectory,
    compendium: CompendiumDirectory,
    settings: Settings,
    hotbar: Hotbar,
    controls: SceneControls,
  };
  customElements.define("prose-mirror", HTMLProseMirrorElement);
  customElements.define("enriched-content", HTMLEnrichedContentElement);
  customElements.define("secret-block", HTMLSecretBlockElement);
  registerHelpers();
  registerFormHelpers();
  registerViewers();
  installPackWindows();
  if (!isV14()) return;
  installDetachedWindows();
  installItemSheetDrops();
}

/** Runs between the setup and ready hooks. As in Foundry, `ui` is empty until then. */
export async function startInterface() {
  ui.notifications = new Notifications();
  for (const [name, Application] of Object.entries(CONFIG.ui)) ui[name] = new Application();
  ui.sidebar = new Sidebar();
  buildShell(ui.sidebar);
  for (const watch of [watchKeys, watchLinks, watchTooltips]) watch(document);
  const panels = [...Object.keys(TABS).map((name) => ui[name]), ui.hotbar, ui.controls, new TokenPanel()];
  for (const panel of panels) await panel.render({ force: true });
  ui.sidebar.changeTab("chat", "primary");
}
