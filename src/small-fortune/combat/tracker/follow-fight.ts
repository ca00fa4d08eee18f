// Keeps the board and the fight view up to date.
import { debounce } from "../../../foundry/debounce";
import { afterRoundDice, roundIsRolling } from "../../../foundry/dice/spoilers";
import { showTab } from "../../../ui/slots/show-tab";
import { fightOf, usesBoard } from "../fight-model";
import { FIGHT_VIEW } from "../view/fight-window";
import type { BoardScreen } from "./board-actions";

/** Ready is on the board, and nothing in the chat says that a fight has begun. Someone who is typing is left alone. */
function showBegunFight(combat: Combat.Implementation, { round }: Combat.UpdateData): void {
  if (game.user.isGM || round !== 1 || !usesBoard(combat) || fightOf(combat)?.resolved) return;
  const field = document.querySelector<HTMLInputElement>(":is(input, textarea, [contenteditable]):focus");
  const isTyping = field?.value || field?.textContent;
  if (!isTyping && combat.combatants.some(({ isOwner }) => isOwner)) showTab("combat");
}

function redrawFight(): void {
  void ui.combat?.render();
  void foundry.applications.instances.get(FIGHT_VIEW)?.render();
}

/** Redraws the board and the fight view for wounds, prices and waiting hits, which core does not know of. */
export function followFight(): void {
  /** The ids of the actors that have changed, or null for any other change. A token's actor has its base's id. */
  const due = new Set<string | null>();
  const soon = debounce(() => {
    const combatants = ui.combat?.viewed?.combatants;
    const isShown = due.has(null) || combatants?.some(({ actorId }) => due.has(actorId));
    due.clear();
    if (isShown) afterRoundDice(redrawFight);
  });
  const changedFor = (id: string | null) => void (due.add(id), soon());
  const changed = () => changedFor(null);
  const partChanged = ({ parent }: Item.Implementation | ActiveEffect.Implementation): void => {
    const actor = parent instanceof Item ? parent.actor : parent;
    if (actor) changedFor(actor.id);
  };
  for (const hook of ["userConnected", "createActor", "deleteActor", "deleteScene"] as const) {
    Hooks.on(hook, changed);
  }
  // A combatant takes its name and picture from its token or actor, but only as it is prepared.
  function recast(): void {
    for (const { combatants } of game.combats) for (const combatant of combatants) combatant.reset();
    changed();
  }
  Hooks.on("updateActor", ({ id }, change) =>
    ["name", "img", "prototypeToken"].some((key) => key in change) ? recast() : changedFor(id),
  );
  Hooks.on("updateToken", (_token, change) => {
    if (["name", "texture", "actorLink"].some((key) => key in change)) recast();
  });
  for (const verb of ["create", "update", "delete"] as const) {
    for (const name of ["Item", "ActiveEffect"]) Hooks.on(`${verb}${name}` as "deleteItem", partChanged);
  }
  // "Join hidden" must not carry over to the next fight.
  Hooks.on("deleteCombat", () => {
    for (const app of foundry.applications.instances.values() as Iterable<Partial<BoardScreen>>)
      app.expanded?.delete("joinHidden");
  });
  Hooks.on("updateCombat", showBegunFight);
  // Core's own redraw leaves the board out while a round's dice roll.
  Hooks.on("updateCombat", () => void (roundIsRolling() && changed()));
  Hooks.on("createChatMessage", ({ type }) => void (type === "round" && changed()));
}
