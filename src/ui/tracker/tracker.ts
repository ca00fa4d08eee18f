// Foundry's tracker with one element of our own under its header. What that shows is loaded with the first combat.
import { fightOf, usesBoard } from "../../models/combat/fight";

const { CombatTracker } = foundry.applications.sidebar.tabs;
type Core = foundry.applications.sidebar.tabs.CombatTracker;

export class FortuneTracker extends CombatTracker {
  /** The keys of the rows whose tools are unfolded. */
  readonly unfolded = new Set<string>();
  readonly #root = Object.assign(document.createElement("div"), { className: "small-fortune sf-tracker" });

  protected override async _prepareTrackerContext(...args: Parameters<Core["_prepareTrackerContext"]>) {
    if (!usesBoard(this.viewed)) await super._prepareTrackerContext(...args);
  }

  protected override async _onRender(...args: Parameters<Core["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    const board = usesBoard(this.viewed);
    this.element.classList.toggle("sf-engaged", board);
    for (const part of [this.parts.tracker, this.parts.footer]) part?.toggleAttribute("hidden", board);
    if (!fightOf(this.viewed)) return this.#root.remove();
    if (!this.element.contains(this.#root)) this.parts.header?.after(this.#root);
    await (await import("./board")).showBoard(this, this.#root);
  }
}

/** The board shows wounds, prices and waiting hits, which core does not redraw the tracker for. */
export function followFight(): void {
  const soon = foundry.utils.debounce(() => void ui.combat?.render(), 0);
  const changed = () => void (game.combats.size && soon());
  Hooks.on("userConnected", changed);
  Hooks.on("diceSoNiceRollComplete", changed);
  for (const verb of ["create", "update", "delete"] as const) {
    for (const name of ["Actor", "Item", "ActiveEffect"]) Hooks.on(`${verb}${name}` as "updateActor", changed);
    Hooks.on(`${verb}ChatMessage` as "deleteChatMessage", ({ type }) => void (type === "round" && changed()));
  }
  // On the board it is never anyone's turn, so no token gets the turn marker.
  Hooks.on("combatStart", (combat, change) => void (usesBoard(combat) && Object.assign(change, { turn: null })));
}
