// What docs/foundry-api.md marks as unconfirmed about Foundry's own interface.
import { refuse, t } from "../../host/text";
import { detailsOf } from "../../models/items/facet";
import { makeFight } from "./play";
import { itemOf, makeActor } from "./scratch";
import { inSheet } from "./screens";
import { drawnIcons, eventually, expectDrawn, expectSame, pause, saw, Untestable, type Checks } from "./verdict";

/** Shows a scratch fight in this client's tracker for a moment. */
async function inTracker(look: (tracker: HTMLElement, redraw: () => Promise<unknown>) => Promise<string>) {
  const tracker = ui.combat;
  const { viewed } = tracker;
  const show = (combat: unknown) => tracker.render({ combat } as object);
  const { combat } = await makeFight();
  // The redraws that making it set off.
  await pause(200);
  try {
    await show(combat);
    return await look(tracker.element, () => show(combat));
  } finally {
    await show(viewed);
  }
}

function hasGlyph(className: string): boolean {
  const icon = document.body.appendChild(Object.assign(document.createElement("i"), { className }));
  const { content } = getComputedStyle(icon, "::before");
  icon.remove();
  return /^"[^"]/.test(content);
}

/** A stylesheet's style rules, with those that it imports or keeps in layers. Another host's cannot be read. */
function rulesIn(holder: CSSStyleSheet | CSSRule): CSSStyleRule[] {
  if ("selectorText" in holder) return [holder as CSSStyleRule];
  const { styleSheet, href } = holder as Partial<CSSImportRule>;
  if (href && new URL(href, location.href).origin !== location.origin) return [];
  const rules = (styleSheet ?? (holder as Partial<CSSGroupingRule>)).cssRules ?? [];
  return Array.from(rules).flatMap(rulesIn);
}

const BARE_ELEMENT = /(?:^|,)\s*(?:a|button|fieldset|h[1-4]|input|label|li|ol|p|select|textarea|ul)\s*(?:,|$)/;

export const INTERFACE: Checks = {
  board: () =>
    inTracker(async (tracker, redraw) => {
      const board = tracker.querySelector(".sf-tracker");
      expectDrawn(board);
      const parts = ["header", "tracker", "footer"];
      const buttons = ["rollAll", "rollNPC"];
      expectSame(
        {
          parts: parts.filter((name) => ui.combat.parts[name]),
          buttons: buttons.filter((name) => tracker.querySelector(`[data-action=${name}]`)),
        },
        { parts, buttons },
      );
      let moved = false;
      const observer = new MutationObserver((changes) => {
        moved ||= changes.some(({ removedNodes }) => [...removedNodes].some((node) => node.contains(board)));
      });
      observer.observe(tracker, { childList: true, subtree: true });
      await redraw().then(() => pause(0));
      observer.disconnect();
      expectDrawn(tracker.querySelector(".sf-tracker"));
      return saw(moved ? "boardPutBack" : "boardStayed");
    }),

  trackerMenu: () =>
    inTracker(async (tracker) => {
      const page = tracker.ownerDocument;
      const row = tracker.querySelector(".sf-tracker .combatant");
      row?.dispatchEvent(new PointerEvent("contextmenu", { bubbles: true, cancelable: true, button: 2 }));
      const menu = await eventually(() => page.querySelector("#context-menu"));
      // As a click elsewhere does, to close it.
      for (const type of ["pointerdown", "click"]) page.body.dispatchEvent(new PointerEvent(type, { bubbles: true }));
      return menu ? saw("menu") : refuse("SF.Check.NoMenu");
    }),

  async directory() {
    await ui.actors.render();
    const buttons = [".sf-open-table", ".sf-import-button"].filter((name) => ui.actors.element.querySelector(name));
    expectSame({ buttons }, { buttons: [".sf-open-table", ".sf-import-button"] });
    return saw("directory");
  },

  async editor() {
    const item = itemOf(await makeActor("character"), "goal");
    const stored = () => detailsOf(item).description;
    await inSheet(item, async (sheet) => {
      const editor = sheet.querySelector("prose-mirror") ?? refuse("SF.Check.Blank");
      Object.assign(editor, { open: true });
      const page = (await eventually(() => editor.querySelector(".ProseMirror"))) ?? refuse("SF.Check.Blank");
      expectSame({ open: editor.matches("[open], .active") }, { open: true });
      page.innerHTML = "<p>1</p>";
      // The editor reads what was typed a moment later.
      await pause(200);
      Object.assign(editor, { open: false });
      await eventually(stored);
    });
    expectSame({ description: stored() }, { description: "<p>1</p>" });
    return saw("editor");
  },

  async styles() {
    const rules = Array.from(document.styleSheets).flatMap(rulesIn);
    if (!rules.length) throw new Untestable(t("SF.Check.NoStyles"));
    const forced = rules.filter(
      ({ selectorText, style }) => BARE_ELEMENT.test(selectorText) && style.cssText.includes("!important"),
    );
    const ours = rules.some(({ selectorText }) => selectorText === ".small-fortune");
    expectSame({ ours, important: forced.map(({ selectorText }) => selectorText) }, { ours: true, important: [] });
    return saw("styles");
  },

  async icons() {
    if (!hasGlyph("fa-solid fa-check")) throw new Untestable(t("SF.Check.NoStyles"));
    expectSame({ missing: [...drawnIcons].filter((icon) => !hasGlyph(icon)) }, { missing: [] });
    return saw("icons", { count: drawnIcons.size });
  },
};
