import { expectRoundCard } from "../../foundry/dice/spoilers";
import { MIGRATIONS } from "../../foundry/migrations/list";
import { report } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { causeOf } from "../../ledger/rules/entries";
import { refreshCards, registerCard } from "../../ui/cards/live";
import { FightingCombatant } from "./combatant";
import { recordEnd } from "./ending";
import { FightData, FighterData, fightOf, usesBoard } from "./fight-model";
import { followPrivacy, followUndo, reveal } from "./rounds/amend";
import { roundCardView } from "./rounds/round-card";
import { RoundCard } from "./rounds/round-card-model";
import { retireNumber } from "./rulings";
import { followFight } from "./tracker/follow-fight";
import { FortuneTracker } from "./tracker/tracker";

const isOwnDoing = (userId: string): boolean => game.user.isGM && userId === game.user.id;

/** What the GM does through core's own controls, and what follows from it. The GM who did it writes that. */
function followCore(): void {
  Hooks.on("updateCombatant", ({ parent }, { hidden }, _options, userId) => {
    if (hidden === false && parent && isOwnDoing(userId)) reveal(parent).catch(report);
  });
  Hooks.on("deleteCombatant", (combatant, _options, userId) => {
    if (isOwnDoing(userId)) retireNumber(combatant).catch(report);
  });
  Hooks.on("updateChatMessage", (message, change, _options, userId) => {
    const card = cardOf(message, RoundCard);
    if (card && "whisper" in change && isOwnDoing(userId)) followPrivacy(card).catch(report);
  });
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    const fight = fightOf(combat);
    refreshCards([combat.id ?? ""]);
    if (fight && usesBoard(combat) && isOwnDoing(userId)) recordEnd(fight).catch(report);
  });
  // On the board it is never anyone's turn, so no token gets the turn marker.
  Hooks.on("combatStart", (combat, change) => void (usesBoard(combat) && Object.assign(change, { turn: null })));
}

/** Advanced Combat: the board, the fight view, declarations and round cards. */
export function registerCombat(): void {
  Object.assign(CONFIG.Combat.dataModels, { base: FightData });
  Object.assign(CONFIG.Combatant.dataModels, { base: FighterData });
  CONFIG.Combatant.documentClass = FightingCombatant as typeof Combatant;
  Object.assign(CONFIG.ui, { combat: FortuneTracker });
  registerCard("round", RoundCard, roundCardView);
  MIGRATIONS.push(async () => (await import("./migration")).FIGHT_RECORD);
  followFight();
  followCore();

  Hooks.on("updateCombat", (_combat, change) => {
    const { rounds = {} } = (change.system ?? {}) as { rounds?: Record<string, { version?: number } | null> };
    for (const [id, round] of Object.entries(rounds)) if (round?.version === 0) expectRoundCard(id);
  });
  Hooks.on("smallFortune.undo", (_actors, key) => {
    const card = cardOf(game.messages.get(causeOf(key)), RoundCard);
    if (card && game.user.isGM) followUndo(card).catch(report);
  });
}
