import { debounce } from "../foundry/debounce";
import { afterRoundDice } from "../foundry/dice/spoilers";
import { openWindow } from "../foundry/versions";
import { scaleToFontSize } from "./font-scale";
import { draw, type View } from "./view";
import { show } from "./wire";

type Application = foundry.applications.api.ApplicationV2.Any;
type Core = foundry.applications.api.ApplicationV2;

export interface WindowSetup<State, Answer> {
  /** Plain text. */
  title: string;
  width: number;
  view: View<FortuneWindow<State, Answer>>;
  /** What the window is about and what has been chosen in it so far. Actions may change it; a redraw follows each. */
  state: State;
  /** Makes it the only window of its kind. */
  id?: string;
  icon?: string;
  /** Hooks that may change what it shows, each with a test of the hook's first two arguments. */
  watch?: Record<string, (document: never, change: never) => unknown>;
  /** The window that it was opened from. */
  opener?: object;
}

type Watch = NonNullable<WindowSetup<never, never>["watch"]>;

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

/** A window that shows one view. As a dialog, it ends with `finish`, or with null if it is closed. */
export class FortuneWindow<State, Answer = never> extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["small-fortune", "sf-window"],
    window: { resizable: true },
  };

  readonly held: State;
  readonly answer: Promise<Answer | null>;
  readonly #setup: WindowSetup<State, Answer>;
  #outcome: Promise<Answer | null> | null = null;
  #resolve: (answer: Promise<Answer | null> | null) => void = () => {};
  /** Where the keyboard was, and returns to. */
  readonly #cameFrom: HTMLElement | null;
  #stops: (() => void)[] = [];

  constructor(setup: WindowSetup<State, Answer>) {
    const { id, width, icon } = setup;
    super({ id: `small-fortune-${id ?? "{id}"}`, position: scaleToFontSize({ width }), window: icon ? { icon } : {} });
    this.#setup = setup;
    const page = (setup.opener as Application | undefined)?.element?.ownerDocument ?? document;
    this.#cameFrom = page.activeElement as HTMLElement | null;
    this.held = setup.state;
    this.answer = new Promise((resolve) => (this.#resolve = resolve));
  }

  override get title(): string {
    return this.#setup.title;
  }

  /** Ends the dialog with the result of some work, which a second press does not repeat. If it fails, the dialog stays. */
  async finish(work: () => Answer | Promise<Answer>): Promise<void> {
    if (this.#outcome) return;
    const running = Promise.resolve(work());
    this.#outcome = running.catch(() => (this.#outcome = null));
    await running;
    await this.close();
  }

  protected override _renderHTML(): Promise<string> {
    return draw(this.#setup.view, this, this);
  }

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    show(content, html, { subject: () => this, actions: () => this.#setup.view.actions, redraw: () => this.render() });
  }

  protected override async _onFirstRender(...args: Parameters<Core["_onFirstRender"]>): Promise<void> {
    await super._onFirstRender(...args);
    // Core ignores Escape while the focus is in a form.
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
    const redraw = () => void this.render();
    const soon = debounce(() => afterRoundDice(redraw));
    this.#stops = Object.entries(this.#setup.watch ?? {}).map(([hook, concerns]) => {
      const name = hook as "updateActor";
      const id = Hooks.on(name, (document, change) => void (concerns(document as never, change as never) && soon()));
      return () => Hooks.off(name, id);
    });
  }

  protected override async _postRender(...[context, options]: Parameters<Core["_postRender"]>): Promise<void> {
    await super._postRender(context, options);
    const first = options.isFirstRender ? this.element.querySelector<HTMLElement>("[data-focus]") : null;
    first?.focus();
    if (first?.matches("input")) (first as HTMLInputElement).select();
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    for (const stop of this.#stops) stop();
    this.#resolve(this.#outcome);
    const page = this.#cameFrom?.ownerDocument;
    if (page?.activeElement === page?.body) this.#cameFrom?.focus({ preventScroll: true });
  }
}

/** Opens a window, or brings its twin to the front. */
export async function showWindow<State, Answer = never>(
  setup: WindowSetup<State, Answer>,
): Promise<FortuneWindow<State, Answer>> {
  const twin: Application | undefined = foundry.applications.instances.get(`small-fortune-${setup.id}`);
  const window = (twin as FortuneWindow<State, Answer> | undefined) ?? new FortuneWindow(setup);
  await openWindow(window, setup.opener);
  return window;
}

/** Opens a dialog and waits for its answer: null if it is closed without one. */
export const ask = async <State, Answer>(setup: WindowSetup<State, Answer>): Promise<Answer | null> =>
  (await showWindow(setup)).answer;
