// Foundry's tracker with one more part, the engagement board, under its header.
import { roundIsRolling } from "../../../foundry/dice/spoilers";
import { handlers, part, ScreenMixin } from "../../../ui/application";
import { usesBoard } from "../fight-model";
import { openFightView } from "../view/fight-window";
import { boardActions, listenToDrags } from "./board-actions";
import { boardContext } from "./board-view";

const { CombatTracker } = foundry.applications.sidebar.tabs;
type Core = foundry.applications.sidebar.tabs.CombatTracker;

const { header, ...belowHeader } = CombatTracker.PARTS;

export class FortuneTracker extends ScreenMixin(CombatTracker) {
  static override DEFAULT_OPTIONS = { actions: handlers<FortuneTracker>({ ...boardActions, watch: openFightView }) };

  static override PARTS = { ...(header && { header }), board: part("small-fortune/combat/board"), ...belowHeader };

  /** The keys of the rows whose tools are expanded. */
  readonly expanded = new Set<string>();

  /** The board would give the outcome away while a round's 3D dice are in the air, so it stays as it is. */
  protected override _configureRenderOptions(options: { isFirstRender?: boolean; parts?: string[] }): void {
    super._configureRenderOptions(options);
    if (roundIsRolling() && !options.isFirstRender) options.parts = options.parts?.filter((id) => id !== "board");
  }

  protected override async _preparePartContext(...[id, context, options]: Parameters<Core["_preparePartContext"]>) {
    const shared = await super._preparePartContext(id, context, options);
    return id === "board" && !roundIsRolling() ? { ...shared, ...boardContext(this) } : shared;
  }

  protected override _attachPartListeners(id: string, element: HTMLElement, options: object): void {
    super._attachPartListeners(id, element, options);
    if (id === "board") listenToDrags(this, element);
  }

  /** The board takes the place of core's list and footer. */
  protected override async _onRender(...args: Parameters<Core["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const engaged = usesBoard(this.viewed);
    this.element.classList.toggle("sf-engaged", engaged);
    for (const element of [this.parts.tracker, this.parts.footer]) element?.toggleAttribute("hidden", engaged);
  }
}
