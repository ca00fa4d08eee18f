import { debounce } from "../foundry/debounce";
import { afterRoundDice } from "../foundry/dice/spoilers";
import { ScreenMixin, type AppOptions } from "./application";
import { scaleToFontSize } from "./font-scale";
import { openFrom, pageOf } from "./open-sheet";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type Core = foundry.applications.api.ApplicationV2;

/** Hooks that may change what a window shows, each with a test of the hook's first two arguments. */
export type Watch = Record<string, (document: never, change: never) => unknown>;

/** Watches an actor with its items and effects and, for an unlinked token, its base actor with that one's. */
export function watchActor(actor: Actor.Implementation): Watch {
  const own = ({ uuid }: { uuid: string }) => actor.uuid.endsWith(uuid.replace(/\.(?:Item|ActiveEffect)\..*/, ""));
  const parts = ["create", "update", "delete"].flatMap((verb) => [`${verb}Item`, `${verb}ActiveEffect`]);
  return Object.fromEntries(["updateActor", ...parts].map((hook) => [hook, own]));
}

/** For a window that lists actors, unlinked tokens' among them. */
export const EVERY_ACTOR: Watch = {
  createActor: Boolean,
  updateActor: Boolean,
  deleteActor: Boolean,
  createToken: Boolean,
  updateToken: (_token, change: object) => "actorLink" in change || "name" in change,
  deleteToken: Boolean,
  deleteScene: Boolean,
};

/** One of our windows. With a fixed `id` in its options, it is the only one of its kind. */
export class FortuneWindow extends ScreenMixin(HandlebarsApplicationMixin(ApplicationV2)) {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "small-fortune-{id}",
    tag: "form",
    classes: ["small-fortune", "sf-window"],
    window: { resizable: true },
  };

  /** The focus returns here when the window closes. */
  #focusedBefore: HTMLElement | null = null;
  /** Whether the person has taken hold of the resize handle. Until then, the height follows the content. */
  #resized = false;
  #unhook: (() => void)[] = [];

  /** What makes the window redraw while it is open. */
  protected get watched(): Watch {
    return {};
  }

  /** Opens the window, or brings the open one with the same id to the front. Resolves to the one on screen. */
  async open(opener?: object): Promise<this> {
    const existing: unknown = foundry.applications.instances.get(this.id);
    const window = (existing as this | undefined) ?? this;
    this.#focusedBefore = pageOf(opener).activeElement as HTMLElement | null;
    await openFrom(window, opener);
    return window;
  }

  protected override _initializeApplicationOptions(given: Parameters<Core["_initializeApplicationOptions"]>[0]) {
    return scaleToFontSize(super._initializeApplicationOptions(given));
  }

  protected override _configureRenderOptions(options: { position?: Partial<Core["position"]> }): void {
    super._configureRenderOptions(options);
    if (this.#resized) options.position = { ...options.position, height: this.position.height };
  }

  protected override async _prepareContext(): Promise<object> {
    return {};
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    // Core ignores Escape while the focus is in a form.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    // Core cannot resize a window along an axis that is "auto".
    const fixHeight = () => {
      this.#resized = true;
      this.setPosition({ height: this.element.offsetHeight });
    };
    this.window.resize?.addEventListener("pointerdown", fixHeight, { capture: true });
    const redraw = () => void this.render();
    const soon = debounce(() => afterRoundDice(redraw));
    this.#unhook = Object.entries(this.watched).map(([hook, concerns]) => {
      const name = hook as "updateActor";
      const id = Hooks.on(name, (document, change) => void (concerns(document as never, change as never) && soon()));
      return () => Hooks.off(name, id);
    });
  }

  protected override async _postRender(context: object, options: { isFirstRender?: boolean }): Promise<void> {
    await super._postRender(context, options);
    const first = options.isFirstRender ? this.element.querySelector<HTMLElement>("[data-focus]") : null;
    first?.focus();
    if (first?.matches("input")) (first as HTMLInputElement).select();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const unhook of this.#unhook) unhook();
    const page = this.#focusedBefore?.ownerDocument;
    if (page?.activeElement === page?.body) this.#focusedBefore?.focus({ preventScroll: true });
  }
}

/** A window that ends with an answer. */
export class FortuneDialog<Answer> extends FortuneWindow {
  #outcome: Promise<Answer | null> | null = null;

  /** Opens the dialog and waits for its answer: null if it is closed without one. */
  async ask(opener?: object): Promise<Answer | null> {
    const dialog = await this.open(opener);
    await new Promise((closed) => dialog.addEventListener("close", closed, { once: true }));
    return dialog.#outcome;
  }

  /** Answers with the result of some work, which a second press does not repeat. If it fails, the dialog stays open. */
  async finish(work: () => Answer | Promise<Answer>): Promise<void> {
    if (this.#outcome) return;
    const running = Promise.resolve(work());
    this.#outcome = running.catch(() => (this.#outcome = null));
    await running;
    await this.close();
  }
}
