// ActorSheetV2 and ItemSheetV2, with the drag and drop that Foundry gives them.
import { DocumentSheetConfig, DocumentSheetV2 } from "./document-sheet.js";
import { DragDrop, getDragEventData, setDragData } from "./drag-drop.js";
import { ActiveEffectConfig } from "./effect-config.js";
import { isV14 } from "./env.js";

DocumentSheetConfig.registerSheet({ documentName: "ActiveEffect" }, "core", ActiveEffectConfig);

function bindDragDrop(sheet) {
  new DragDrop({
    dragSelector: ".draggable",
    permissions: {
      dragstart: (selector) => sheet._canDragStart(selector),
      drop: (selector) => sheet._canDragDrop(selector),
    },
    callbacks: {
      dragstart: (event) => sheet._onDragStart(event),
      dragover: (event) => sheet._onDragOver(event),
      drop: (event) => sheet._onDrop(event),
    },
  }).bind(sheet.element);
}

export class ActorSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 600 } };

  get actor() {
    return this.document;
  }
  get token() {
    return this.document.token ?? null;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    bindDragDrop(this);
  }

  _canDragStart() {
    return this.isEditable;
  }
  _canDragDrop() {
    return this.isEditable;
  }
  _onDragOver() {}

  async _onDragStart(event) {
    if ("link" in event.target.dataset) return;
    const { itemId, effectId } = event.currentTarget.dataset;
    const dragged = itemId ? this.actor.items.get(itemId) : effectId && this.actor.effects.get(effectId);
    if (dragged) setDragData(event, dragged.toDragData());
  }

  async _onDrop(event) {
    const data = getDragEventData(event);
    if (Hooks.call("dropActorSheetData", this.actor, this, data) === false) return;
    const dropped = data.uuid && (await fromUuid(data.uuid));
    if (dropped) await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event, dropped) {
    return (await this[`_onDrop${dropped.documentName}`]?.(event, dropped)) ?? null;
  }

  async _onDropActor() {
    return null;
  }
  async _onDropFolder() {
    return null;
  }

  async _onDropActiveEffect(_event, effect) {
    if (!this.actor.isOwner || effect.parent === this.actor) return null;
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [{ ...effect.toObject(), _id: null }]))[0] ?? null;
  }

  async _onDropItem(event, item) {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    return (await this.actor.createEmbeddedDocuments("Item", [{ ...item.toObject(), _id: null }]))[0] ?? null;
  }

  /** Siblings are the rows beside the one dropped on. An item moving up lands before it, one moving down after it. */
  _onSortItem(event, item) {
    const row = event.target.closest("[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId ?? "");
    if (!target || target.id === item.id) return undefined;
    const ids = [...row.parentElement.children].map((sibling) => sibling.dataset.itemId);
    const order = ids.filter((id) => id && id !== item.id).map((id) => this.actor.items.get(id));
    order.sort((a, b) => a.sort - b.sort);
    order.splice(order.indexOf(target) + (item.sort > target.sort ? 0 : 1), 0, item);
    const updates = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * 100_000 }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = { position: { width: 480 } };

  get item() {
    return this.document;
  }
  get actor() {
    return this.document.actor;
  }

  async _onRender(context, options) {
    await super._onRender(context, options);
    if (isV14()) bindDragDrop(this);
  }
}

/** Only v14's item sheet takes drops, and then only of effects. */
export function installItemSheetDrops() {
  Object.assign(ItemSheetV2.prototype, {
    _canDragStart() {
      return this.isEditable;
    },
    _canDragDrop() {
      return this.isEditable;
    },
    _onDragStart() {},
    _onDragOver() {},
    async _onDrop(event) {
      const { type, uuid } = getDragEventData(event);
      if (type !== "ActiveEffect") return;
      await this.item.createEmbeddedDocuments(type, [{ ...(await fromUuid(uuid)).toObject(), _id: null }]);
    },
  });
}
