// What our sheets, windows and tracker add to Foundry's HandlebarsApplicationMixin.
import { commonActions, listenToFields, submitAutosaveForms, type Dispatch } from "./controls/listeners";
import { morph } from "./controls/morph";
import { allOver, waitingUses } from "./controls/queue";
import { runAction } from "./controls/run-action";
import { Drafts } from "./controls/typing";
import { preloadTemplates, templatePath } from "./templates";
import type { Actions } from "./view";

type Application = foundry.applications.api.ApplicationV2.Any;
export type AppOptions = foundry.applications.api.ApplicationV2.DefaultOptions;
export type RenderOptions = { isFirstRender: boolean; parts?: string[] };
export type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/** An entry of `PARTS`, from a path under templates/ without ".hbs". The template must have one root element. */
export const part = (template: string) => ({ template: templatePath(template) });

interface Rendered {
  id: string;
  element: HTMLElement;
  render(): Promise<unknown>;
}

/** An action table in the form that `DEFAULT_OPTIONS.actions` takes. */
export function handlers<App extends Rendered>(actions: Actions<App>) {
  const entries = Object.entries(actions).map(([name, action]) => {
    function handler(this: App, event: Event, element: HTMLElement): Promise<boolean> {
      const screen = {
        id: this.id,
        subject: () => this,
        root: () => (this.element?.isConnected ? this.element : null),
        redraw: () => this.render(),
      };
      return runAction(action, screen, event, element);
    }
    return [name, handler];
  });
  return Object.fromEntries(entries) as AppOptions["actions"];
}

type WithActions = Pick<Application, "element" | "options">;

const dispatcher =
  (app: WithActions): Dispatch =>
  (name, event, element) => {
    const handler = app.options.actions[name];
    return typeof handler === "function" ? handler.call(app, event as PointerEvent, element) : undefined;
  };

/** Sends what is typed into an application's "add" fields. Resolves to false if any of it was refused. */
export const saveTypedText = (app: WithActions): Promise<boolean> => submitAutosaveForms(app.element, dispatcher(app));

/** The members of a Handlebars application that the mixin builds on. */
declare class HandlebarsApplication {
  static DEFAULT_OPTIONS: AppOptions;
  id: string;
  options: Application["options"];
  element: HTMLElement;
  parts: Record<string, HTMLElement | undefined>;
  _configureRenderParts(options: object): Parts;
  _preRender(context: object, options: object): Promise<void>;
  _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  _attachPartListeners(id: string, element: HTMLElement, options: object): void;
  _preClose(options: object): Promise<void>;
  close(options?: object): Promise<this>;
}

/** Core's own parts, in the tracker, are left to core. */
const isOurs = (element: HTMLElement): boolean => !!element.closest(".small-fortune");

/**
 * Redraws each part in place, where core would replace it and lose what is being typed, and lets fields run actions
 * as buttons do.
 */
export function ScreenMixin<Base extends object>(base: Base): Base {
  class Screen extends (base as typeof HandlebarsApplication) {
    static override DEFAULT_OPTIONS: AppOptions = { actions: handlers(commonActions) };

    readonly #drafts = new Drafts();

    override async _preRender(context: object, options: { force?: boolean }): Promise<void> {
      // Opening it again calls off a close that was put off, unless its browser window is gone.
      if (options.force && this.element?.ownerDocument.defaultView) this.element.removeAttribute("aria-busy");
      await preloadTemplates();
      await super._preRender(context, options);
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      // A change of permission changes which parts a sheet has.
      const wanted = this._configureRenderParts(options);
      for (const [id, element] of Object.entries(this.parts)) if (!(id in wanted)) element?.remove();

      const added: Record<string, HTMLElement> = {};
      for (const [id, next] of Object.entries(result)) {
        const current = this.parts[id];
        if (current && content.contains(current) && isOurs(current)) morph(current, next);
        else added[id] = next;
      }
      super._replaceHTML(added, content, options);
      this.#drafts.restore(content);
    }

    override _attachPartListeners(id: string, element: HTMLElement, options: object): void {
      super._attachPartListeners(id, element, options);
      if (isOurs(element)) listenToFields(element, dispatcher(this));
    }

    /** A window with clicks still to carry out stays, dimmed, until they are done. */
    override async close(options?: object): Promise<this> {
      const waiting = waitingUses(this.id);
      if (!waiting.length) return super.close(options);
      this.element.setAttribute("aria-busy", "true");
      // Not awaited, since the caller may be the action that they wait for.
      void allOver(waiting).then(async () => {
        if (this.element?.hasAttribute("aria-busy")) await super.close(options);
      });
      return this;
    }

    override async _preClose(options: object): Promise<void> {
      // Leaving the field that is being typed in saves it.
      this.element.querySelector<HTMLElement>(":focus")?.blur();
      // Not awaited: it ends with a render, which has to wait for this close.
      void saveTypedText(this);
      await super._preClose(options);
    }
  }
  return Screen as Base;
}
