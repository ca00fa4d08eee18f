// ApplicationV2: options, the render and close life cycle, actions and forms.
import { env, label, unawaited } from "./env.js";
import { FormDataExtended } from "./form-data.js";
import { buildFrame, fitPosition, updateFrame } from "./frame.js";

export const instances = new Map();
const STATES = Object.freeze({ ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 });
let lastId = 0;
let topLayer = 100;

const isPlain = (value) => value?.constructor?.name === "Object";

function mergeOptions(into, from) {
  for (const [key, value] of Object.entries(from)) {
    if (Array.isArray(value)) into[key] = [...(into[key] ?? []), ...value];
    else if (isPlain(value)) into[key] = mergeOptions(isPlain(into[key]) ? into[key] : {}, value);
    else into[key] = value;
  }
  return into;
}

/** Both `render(options)` and the older `render(force, options)`. */
export const renderOptions = (first, second) =>
  typeof first === "boolean" ? { ...second, force: first } : { ...first };

export class ApplicationV2 {
  static RENDER_STATES = STATES;
  static DEFAULT_OPTIONS = {
    id: "app-{id}",
    classes: [],
    tag: "div",
    window: {
      frame: true,
      positioned: true,
      title: "",
      icon: "",
      controls: [],
      resizable: false,
      contentTag: "section",
      contentClasses: [],
    },
    actions: {},
    form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
    position: { width: "auto", height: "auto" },
  };

  static *inheritanceChain() {
    yield this;
    if (this !== ApplicationV2) yield* Object.getPrototypeOf(this).inheritanceChain();
  }

  #id;
  #element = null;
  #window = {};
  #state = STATES.NONE;
  #queue = Promise.resolve();
  #listeners = [];

  constructor(options = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(options) {
    const chain = [...this.constructor.inheritanceChain()].filter((cls) => Object.hasOwn(cls, "DEFAULT_OPTIONS"));
    const layers = [...chain.toReversed().map((cls) => cls.DEFAULT_OPTIONS), options];
    const merged = layers.reduce(mergeOptions, { uniqueId: String(++lastId) });
    merged.classes = [...new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes])];
    return merged;
  }

  get id() {
    return this.#id;
  }
  get title() {
    return label(this.options.window.title);
  }
  get element() {
    return this.#element;
  }
  get window() {
    return this.#window;
  }
  get state() {
    return this.#state;
  }
  get rendered() {
    return this.#state === STATES.RENDERED;
  }
  get hasFrame() {
    return this.options.window.frame;
  }
  get form() {
    return this.options.tag === "form" ? this.#element : null;
  }

  /** Renders and closes take turns, so awaiting one from inside another never ends, as in Foundry. */
  #enqueue(step) {
    const result = this.#queue.then(step);
    this.#queue = result.catch((error) => env.fault(error));
    env.track(this.#queue);
    return result;
  }

  render(first, second) {
    return this.#enqueue(() => this.#render(renderOptions(first, second)));
  }

  async #render(options) {
    const call = (method, ...args) => env.guardRender(() => this[method](...args));
    const first = (options.isFirstRender = this.#state <= STATES.NONE);
    try {
      if (this._canRender(options) === false) return this;
    } catch (error) {
      ui.notifications.warn(error.message);
      return this;
    }
    if (first && !options.force) return this;
    this._configureRenderOptions(options);
    const context = await call("_prepareContext", options);
    if (first) await call("_preFirstRender", context, options);
    this.#state = STATES.RENDERING;
    await call("_preRender", context, options);
    if (first) {
      this.#element = await this._renderFrame(options);
      this._attachFrameListeners();
    }
    this._replaceHTML(await call("_renderHTML", context, options), this.#window.content ?? this.#element, options);
    if (first) {
      instances.set(this.id, this);
      this._insertElement(this.#element, options);
    }
    if (this.hasFrame) updateFrame(this, options.window);
    this.#state = STATES.RENDERED;
    if (options.position) this.setPosition(options.position);
    if (first) await call("_onFirstRender", context, options);
    await call("_onRender", context, options);
    env.guardRender(() => this.#announce("render", this.#element, context, options));
    await call("_postRender", context, options);
    if (options.force) this.bringToFront();
    if (first) this.#element.querySelector("[autofocus]")?.focus();
    return this;
  }

  close(options = {}) {
    return this.#enqueue(async () => {
      if (!this.#element) return this;
      await this._preClose(options);
      this.#state = STATES.CLOSING;
      this.#element.remove();
      this._tearDown(options);
      this.#element = null;
      this.#state = STATES.CLOSED;
      instances.delete(this.id);
      this._onClose(options);
      this.#announce("close");
      return this;
    });
  }

  addEventListener(type, listener, { once = false } = {}) {
    this.#listeners.push({ type, listener, once });
  }

  #announce(type, ...args) {
    const due = this.#listeners.filter((entry) => entry.type === type);
    this.#listeners = this.#listeners.filter((entry) => !(entry.once && entry.type === type));
    for (const { listener } of due) listener({ type, target: this });
    for (const cls of this.constructor.inheritanceChain()) if (cls.name) Hooks.callAll(type + cls.name, this, ...args);
  }

  _configureRenderOptions(options) {
    const { window, position } = this.options;
    if (options.isFirstRender) {
      options.window = { title: this.title, icon: window.icon, ...options.window };
      options.position = { ...this.position, ...options.position };
      return;
    }
    // An axis that the class leaves at "auto" returns to that with every render.
    for (const axis of ["width", "height"]) {
      if (position[axis] === "auto") options.position = { [axis]: "auto", ...options.position };
    }
  }

  _canRender() {}
  async _prepareContext() {
    return {};
  }
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _tearDown() {}
  _onClose() {}
  _onClickAction(_event, target) {
    throw new Error(`${this.constructor.name} has no action "${target.dataset.action}"`);
  }

  _getHeaderControls() {
    return [...this.options.window.controls];
  }

  async _renderFrame() {
    const { element, parts } = buildFrame(this);
    this.#window = parts;
    return element;
  }

  _insertElement(element) {
    const placeholder = document.getElementById(element.id);
    if (placeholder) placeholder.replaceWith(element);
    else document.body.append(element);
  }

  setPosition(position = {}) {
    if (!this.options.window.positioned) return undefined;
    if (!this.#element) throw new Error(`${this.constructor.name} cannot be positioned before it is rendered`);
    return Object.assign(this.position, fitPosition(this.#element, { ...this.position, ...position }));
  }

  bringToFront() {
    if (!this.hasFrame) return;
    this.#element.style.zIndex = this.position.zIndex = ++topLayer;
  }

  _attachFrameListeners() {
    const on = (type, handler) => this.#element.addEventListener(type, (event) => unawaited(() => handler(event)));
    on("pointerdown", () => this.bringToFront());
    on("click", (event) => this.#onClick(event));
    on("auxclick", (event) => this.#onClick(event));
    if (!this.form) return;
    on("submit", (event) => this._onSubmitForm(this.options.form, event));
    on("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return undefined;
    if (target.dataset.action === "close") return event.button === 0 ? this.close() : undefined;
    const action = this.options.actions[target.dataset.action];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons = [0] } = typeof action === "function" ? { handler: action } : action;
    return buttons.includes(event.button) ? handler.call(this, event, target) : undefined;
  }

  async _onSubmitForm({ handler, closeOnSubmit }, event) {
    event.preventDefault();
    const form = event.currentTarget;
    try {
      await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      ui.notifications.error(error);
      return;
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) void unawaited(() => this._onSubmitForm(config, event));
  }

  async submit(options = {}) {
    const event = new Event("submit", { cancelable: true });
    return this.options.form.handler.call(this, event, this.form, new FormDataExtended(this.form), options);
  }
}
