import { report } from "../../foundry/text";
import { itemsHoldEffects } from "../../foundry/versions";
import { dropEffect } from "./active-effects";

/** Gives v13 what v14 does by itself: effects that stay on their item, and item sheets that take a dropped effect. */
export function alignEffects(): void {
  if (itemsHoldEffects()) return;
  CONFIG.ActiveEffect.legacyTransferral = false;
  const { DragDrop, TextEditor } = foundry.applications.ux;

  Hooks.on("renderItemSheetV2", (sheet, element) => {
    if (!element.classList.contains("small-fortune")) return;
    function drop(event: DragEvent): void {
      const { uuid } = TextEditor.implementation.getDragEventData(event) as { uuid?: string };
      if (!uuid || !sheet.isEditable) return;
      dropEffect(sheet.item, uuid).catch(report);
    }
    new DragDrop.implementation({ callbacks: { drop } }).bind(element);
  });
}
