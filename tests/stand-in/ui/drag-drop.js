// foundry.applications.ux.DragDrop, and the JSON that a drag carries.
import { unawaited } from "./env.js";

export const setDragData = (event, data) => event.dataTransfer.setData("text/plain", JSON.stringify(data));

export function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}

const bound = new WeakMap();

/** Foundry assigns `element.ondrop` and the like, so a later binding replaces an earlier one. */
function assign(element, type, handler) {
  if (!bound.has(element)) bound.set(element, {});
  const handlers = bound.get(element);
  if (!(type in handlers)) element.addEventListener(type, (event) => unawaited(() => handlers[type]?.(event)));
  handlers[type] = handler;
}

export class DragDrop {
  static get implementation() {
    return DragDrop;
  }

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  can(action, selector) {
    return this.permissions[action]?.(selector) ?? true;
  }

  bind(root) {
    const canDrag = Boolean(this.dragSelector) && this.can("dragstart", this.dragSelector);
    for (const element of this.dragSelector ? root.querySelectorAll(this.dragSelector) : []) {
      element.setAttribute("draggable", String(canDrag));
      assign(element, "dragstart", canDrag ? (event) => this.#start(event) : null);
      assign(element, "dragend", canDrag ? this.callbacks.dragend : null);
    }
    const canDrop = this.can("drop", this.dropSelector);
    const targets =
      !this.dropSelector || root.matches(this.dropSelector) ? [root] : root.querySelectorAll(this.dropSelector);
    for (const element of targets) {
      for (const type of ["dragover", "drop", "dragenter", "dragleave"]) {
        assign(element, type, canDrop ? (event) => this.#accept(event) : null);
      }
    }
    return this;
  }

  #start(event) {
    const result = this.callbacks.dragstart?.(event);
    if (event.dataTransfer.items.length) event.stopPropagation();
    return result;
  }

  #accept(event) {
    event.preventDefault();
    return this.callbacks[event.type]?.(event);
  }
}
