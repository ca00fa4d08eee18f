// foundry.nue.Tour and game.tours. A step whose selector matches nothing is an error.
import { button, h, iconButton } from "./dom.js";
import { env, label } from "./env.js";

let active = null;

export class Tour {
  static STATUS = { UNSTARTED: "unstarted", IN_PROGRESS: "in-progress", COMPLETED: "completed" };
  static get activeTour() {
    return active;
  }
  static get tourInProgress() {
    return active !== null;
  }

  static async fromJSON(path) {
    return new this(JSON.parse(await env.readText(path.replace(/^\//, ""))));
  }

  #index = -1;
  #shown = [];
  targetElement = null;

  constructor(config, { id, namespace } = {}) {
    this.config = foundry.utils.deepClone(config);
    this.id = id ?? config.id;
    this.namespace = namespace ?? config.namespace;
  }

  get key() {
    return `${this.namespace}.${this.id}`;
  }
  get title() {
    return label(this.config.title);
  }
  get description() {
    return label(this.config.description);
  }
  get steps() {
    return this.config.steps.filter((step) => game.user.isGM || !step.restricted);
  }
  get stepIndex() {
    return this.#index;
  }
  get currentStep() {
    return this.steps[this.#index] ?? null;
  }
  get hasNext() {
    return this.#index < this.steps.length - 1;
  }
  get hasPrevious() {
    return this.#index > 0;
  }
  get canStart() {
    return true;
  }

  get status() {
    if (this.#index < 0) return Tour.STATUS.UNSTARTED;
    return this.#index < this.steps.length ? Tour.STATUS.IN_PROGRESS : Tour.STATUS.COMPLETED;
  }

  start() {
    return this.progress(this.config.canBeResumed && this.currentStep ? this.#index : 0);
  }
  next() {
    return this.hasNext ? this.progress(this.#index + 1) : this.complete();
  }
  previous() {
    return this.progress(Math.max(0, this.#index - 1));
  }
  complete() {
    return this.progress(this.steps.length);
  }
  reset() {
    return this.progress(-1);
  }

  exit() {
    if (active !== this) return;
    active = null;
    void this._postStep();
  }

  async progress(index) {
    if (active === this) await this._postStep();
    else active?.exit();
    this.#index = index;
    active = this.currentStep ? this : null;
    if (!active) return;
    await this._preStep();
    const { selector, id } = this.currentStep;
    this.targetElement = selector ? this._getTargetElement(selector) : null;
    if (selector && !this.targetElement) throw new Error(`Tour step "${id}" found no element for ${selector}`);
    await this._renderStep();
  }

  _getTargetElement(selector) {
    return document.querySelector(selector);
  }

  async _preStep() {}

  async _postStep() {
    for (const element of this.#shown.splice(0)) element.remove();
  }

  async _renderStep() {
    const { title, content } = this.currentStep;
    const next = button(this.hasNext ? "Next" : "Finish", () => this.next());
    const card = h(
      "div",
      { class: "tour core-ui", role: "dialog", "aria-label": label(title) },
      h(
        "div",
        { class: "core-row" },
        h("h2", {}, label(title)),
        iconButton("xmark", "Exit tour", () => this.exit()),
      ),
      label(content)
        .split("\n")
        .map((html) => h("p", { html })),
      h(
        "div",
        { class: "core-row" },
        h("span", {}, `Step ${this.#index + 1} of ${this.steps.length}`),
        this.hasPrevious && button("Back", () => this.previous()),
        next,
      ),
    );
    this.#shown = [h("div", { class: "tour-fadeout" }), card];
    document.body.append(...this.#shown);
    if (this.targetElement) pointAt(this.targetElement, ...this.#shown);
    next.focus();
  }
}

function pointAt(target, spotlight, card) {
  target.scrollIntoView({ block: "nearest" });
  const { left, top, right, width, height } = target.getBoundingClientRect();
  Object.assign(spotlight.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  const beside = right + card.offsetWidth + 16 < window.innerWidth ? right + 16 : left - card.offsetWidth - 16;
  const level = Math.min(top, window.innerHeight - card.offsetHeight - 8);
  Object.assign(card.style, { left: `${Math.max(8, beside)}px`, top: `${Math.max(8, level)}px`, translate: "none" });
}

export class ToursCollection extends Map {
  register(namespace, id, tour) {
    if (!(tour instanceof Tour)) throw new Error("You must pass in a Tour instance");
    Object.assign(tour, { namespace, id });
    if (this.has(tour.key)) throw new Error(`Tour "${tour.key}" has already been registered`);
    this.set(tour.key, tour);
  }
}
