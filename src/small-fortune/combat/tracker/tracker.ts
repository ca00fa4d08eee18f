// Foundry's tracker with one element of our own under its header. What that shows is loaded with the first combat.
import { debounce } from "../../../foundry/debounce";
import { report } from "../../../foundry/text";
import { fightOf, usesBoard, type FightData } from "../fight-model";
import { showBoard } from "./board-actions";

const { CombatTracker } = foundry.applications.sidebar.tabs;
type Core = foundry.applications.sidebar.tabs.CombatTracker;

export class FortuneTracker extends CombatTracker {
  /** The keys of the rows whose tools are expanded. */
  readonly expanded = new Set<string>();
  /** The ids of those who have declared since the board was drawn, or null if anything else has changed too. */
  declarers: string[] | null = null;
  /** Whether the board stood in for core's list when it was last drawn. */
  engaged = false;
  readonly #root = Object.assign(document.createElement("div"), { className: "small-fortune sf-tracker" });

  protected override async _prepareTrackerContext(...args: Parameters<Core["_prepareTrackerContext"]>) {
    if (!usesBoard(this.viewed)) await super._prepareTrackerContext(...args);
  }

  protected override async _onRender(...args: Parameters<Core["_onRender"]>): Promise<void> {
    await super._onRender(...args);
    this.engaged = usesBoard(this.viewed);
    this.element.classList.toggle("sf-engaged", this.engaged);
    for (const part of [this.parts.tracker, this.parts.footer]) part?.toggleAttribute("hidden", this.engaged);
    if (!fightOf(this.viewed)) return this.#root.remove();
    if (!this.element.contains(this.#root)) this.parts.header?.after(this.#root);
    await this.drawBoard();
  }

  /** Draws our own element again, and none of core's. */
  async drawBoard(): Promise<void> {
    await showBoard(this, this.#root);
  }
}

/** The sidebar's, and its pop-out. */
const trackers = (): FortuneTracker[] => [ui.combat, ui.combat?.popout].filter((app) => app instanceof FortuneTracker);

/** Whether an update to a combatant is a declaration and nothing more. */
function isDeclaration({ _id, _stats, type: _type, system, ...others }: Combatant.UpdateData): boolean {
  const { stances = {}, ...more } = (system ?? {}) as { stances?: Record<string, object | null> };
  const changes = Object.values(stances);
  const declares = changes.length > 0 && changes.every((stance) => stance && "seq" in stance && !("engaged" in stance));
  return declares && !Object.keys({ ...others, ...more }).length;
}

function forgetBoards(): void {
  for (const tracker of trackers()) tracker.declarers = null;
}

/** The ids of the actors who fight, and of those on its cards, who may have left with a hit still to answer. */
const actorsOn = ({ parent, cards }: FightData) => [
  ...parent.combatants.map(({ actor }) => actor?.id),
  ...cards.flatMap(({ actors }) => actors.map((uuid) => uuid.split(".").at(-1))),
];

/** The board shows wounds, prices and waiting hits, which core does not redraw the tracker for. */
export function followFight(): void {
  /** The ids of the actors that have changed, or null for any other change. A token's actor has its base's id. */
  const due = new Set<string | null>();
  const soon = debounce(() => {
    const fight = fightOf(ui.combat?.viewed);
    if (fight && (due.has(null) || actorsOn(fight).some((id) => id && due.has(id)))) {
      forgetBoards();
      // Core's own rows show statuses, and need no drawing only while the board hides them.
      const hidden = usesBoard(fight.parent) && trackers().every(({ engaged }) => engaged);
      if (hidden && !due.has(null)) for (const tracker of trackers()) tracker.drawBoard().catch(report);
      else void ui.combat?.render();
    }
    due.clear();
  });
  const changedFor = (id: string | null) => void (due.add(id), soon());
  const changed = () => changedFor(null);
  const partChanged = ({ parent }: Item.Implementation | ActiveEffect.Implementation): void => {
    const actor = parent instanceof Item ? parent.actor : parent;
    if (actor) changedFor(actor.id);
  };
  for (const hook of ["userConnected", "diceSoNiceRollComplete", "createActor", "deleteActor"] as const) {
    Hooks.on(hook, changed);
  }
  // A combatant takes its name and picture from its token or actor, but only as it is prepared.
  function recast(): void {
    for (const { combatants } of game.combats) for (const combatant of combatants) combatant.reset();
    changed();
  }
  Hooks.on("updateActor", ({ id }, change) => ("name" in change || "img" in change ? recast() : changedFor(id)));
  Hooks.on("updateToken", (_token, change) => {
    if (["name", "texture", "actorLink"].some((key) => key in change)) recast();
  });
  for (const hook of ["updateCombat", "createCombatant", "deleteCombatant", "updateToken"] as const) {
    Hooks.on(hook, forgetBoards);
  }
  Hooks.on("updateCombatant", ({ id }, change) => {
    if (!id || !isDeclaration(change)) forgetBoards();
    else for (const tracker of trackers()) tracker.declarers?.push(id);
  });
  for (const verb of ["create", "update", "delete"] as const) {
    for (const name of ["Item", "ActiveEffect"]) Hooks.on(`${verb}${name}` as "deleteItem", partChanged);
    Hooks.on(`${verb}ChatMessage` as "deleteChatMessage", ({ type }) => void (type === "round" && changed()));
  }
  // On the board it is never anyone's turn, so no token gets the turn marker.
  Hooks.on("combatStart", (combat, change) => void (usesBoard(combat) && Object.assign(change, { turn: null })));
}
