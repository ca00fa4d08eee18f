// HandlebarsApplicationMixin: an application drawn from template parts.
import { h } from "./dom.js";
import { loadTemplates, renderTemplate } from "./templates.js";

function parsePart(app, id, part, html) {
  const holder = h("div", { html });
  if (part.root) return holder;
  if (holder.children.length !== 1) {
    throw new Error(`Template part "${id}" of ${app.constructor.name} must render a single HTML element.`);
  }
  const element = holder.firstElementChild;
  element.dataset.applicationPart = id;
  if (part.id) element.id = `${app.id}-${part.id}`;
  element.classList.add(...(part.classes ?? []));
  return element;
}

const within = (element, selector) => (selector ? element.querySelector(selector) : element);

export function HandlebarsApplicationMixin(Base) {
  return class HandlebarsApplication extends Base {
    static PARTS = {};
    #descriptors = {};
    #parts = {};

    get parts() {
      return this.#parts;
    }

    _configureRenderOptions(options) {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts() {
      return foundry.utils.deepClone(this.constructor.PARTS);
    }

    async _preRender(context, options) {
      await super._preRender(context, options);
      const parts = options.parts.map((id) => this.#descriptors[id]).filter(Boolean);
      await loadTemplates(parts.flatMap((part) => [part.template, ...(part.templates ?? [])]));
    }

    async _preparePartContext(id, context) {
      context.partId = `${this.id}-${id}`;
      return context;
    }

    async _renderHTML(context, options) {
      const result = {};
      for (const id of options.parts) {
        const part = this.#descriptors[id];
        if (!part) throw new Error(`${this.constructor.name} has no template part "${id}"`);
        const html = await renderTemplate(part.template, await this._preparePartContext(id, context, options));
        result[id] = parsePart(this, id, part, html);
      }
      return result;
    }

    _replaceHTML(result, content, options) {
      for (const [id, fresh] of Object.entries(result)) {
        const { root } = this.#descriptors[id];
        const prior = root ? content : content.querySelector(`[data-application-part="${id}"]`);
        const element = root ? content : fresh;
        const state = {};
        if (prior) this._preSyncPartState(id, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        if (prior) this._syncPartState(id, element, prior, state);
        this._attachPartListeners(id, element, options);
        this.#parts[id] = element;
      }
    }

    /** Only focus is kept, and only for a control with an id or a name: never its typed text or caret. */
    _preSyncPartState(id, _fresh, prior, state) {
      const focus = prior.ownerDocument.activeElement;
      if (prior.contains(focus) && focus.id) state.focus = `[id="${focus.id}"]`;
      else if (prior.contains(focus) && focus.name) state.focus = `${focus.tagName}[name="${focus.name}"]`;
      state.scrollPositions = (this.#descriptors[id].scrollable ?? []).map((selector) => {
        const element = within(prior, selector);
        return [selector, element?.scrollTop ?? 0, element?.scrollLeft ?? 0];
      });
    }

    _syncPartState(_id, element, _prior, state) {
      if (state.focus) element.querySelector(state.focus)?.focus();
      for (const [selector, scrollTop, scrollLeft] of state.scrollPositions) {
        Object.assign(within(element, selector) ?? {}, { scrollTop, scrollLeft });
      }
    }

    _attachPartListeners() {}

    _tearDown(options) {
      super._tearDown(options);
      this.#parts = {};
    }
  };
}
