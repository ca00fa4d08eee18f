// The macro hotbar: ten slots that take drops and run their macros.
import { ApplicationV2 } from "./application.js";
import { bindContextMenu, contextEntry } from "./context-menu.js";
import { button, h } from "./dom.js";
import { DragDrop, getDragEventData } from "./drag-drop.js";
import { changesOf, Drawn, redrawOn } from "./sidebar-tab.js";

export const macroIn = (slot) => game.macros.get(game.user.hotbar[slot] ?? "");

function slotButton(slot) {
  const macro = macroIn(slot);
  const face = macro && (macro.img ? h("img", { src: macro.img, alt: "" }) : macro.name.slice(0, 2));
  const name = macro?.name ?? `Empty slot ${slot}`;
  const attributes = {
    class: "slot",
    "data-slot": slot,
    "data-key": slot % 10,
    "aria-label": name,
    "data-tooltip-text": macro?.name,
    tabindex: macro ? 0 : -1,
  };
  return button(face, () => macro?.execute(), attributes);
}

export class Hotbar extends Drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "hotbar",
    tag: "aside",
    classes: ["core-ui"],
    window: { frame: false, positioned: false },
  };

  locked = false;

  async _renderHTML() {
    return Array.from({ length: 10 }, (_, index) => slotButton(index + 1));
  }

  async _onFirstRender() {
    this.element.setAttribute("aria-label", "Hotbar");
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event) } }).bind(this.element);
    const remove = ({ dataset }) => game.user.assignHotbarMacro(null, Number(dataset.slot));
    bindContextMenu(this.element, ".slot", [
      contextEntry("Remove Macro", remove, ({ dataset }) => Boolean(macroIn(dataset.slot))),
    ]);
    redrawOn(this, [...changesOf("Macro"), "updateUser"]);
  }

  /** Unless a hook returns false at once, anything but a macro becomes a macro that opens its sheet. */
  async #onDrop(event) {
    const slot = event.target.closest(".slot")?.dataset.slot;
    const data = getDragEventData(event);
    if (!slot || Hooks.call("hotbarDrop", this, data, slot) === false || !data.uuid) return;
    if (this.locked) return;
    const dropped = await fromUuid(data.uuid);
    if (data.type === "Macro" && !dropped.pack) return game.user.assignHotbarMacro(dropped, slot);
    const command = `(await fromUuid(${JSON.stringify(data.uuid)})).sheet.render({ force: true });`;
    const source =
      data.type === "Macro"
        ? { ...dropped.toObject(), _id: null }
        : { name: `Display ${dropped.name}`, type: "script", command };
    return game.user.assignHotbarMacro(await Macro.implementation.create(source), slot);
  }
}
