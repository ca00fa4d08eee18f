import { expose } from "../api";
import { report } from "../host/text";
import { RoundCard } from "../models/cards/round";
import { FightData, FighterData } from "../models/combat/fight";
import { registerModels } from "../models/register";
import { causeOf } from "../rules/ledger";
import { FortuneTracker, followFight } from "../ui/tracker/tracker";

class FortuneCombatant extends Combatant {
  /** Small Fortune has no initiative, so in a combat that goes by it, its actors roll the manifest's plain d20. */
  override getInitiativeRoll(formula?: string): Roll {
    const system = this.actor?.system as { initiativeRoll?: () => Roll } | undefined;
    return (!formula && system?.initiativeRoll?.()) || super.getInitiativeRoll(formula);
  }
}

/** Advanced Combat: the engagement board, declarations and round cards. */
export function setUpCombat(): void {
  Object.assign(CONFIG.Combat.dataModels, { base: FightData });
  Object.assign(CONFIG.Combatant.dataModels, { base: FighterData });
  CONFIG.Combatant.documentClass = FortuneCombatant as typeof Combatant;
  Object.assign(CONFIG.ui, { combat: FortuneTracker });
  registerModels({ ChatMessage: { round: RoundCard } });
  followFight();

  Hooks.on("updateCombatant", (combatant, { hidden }, _options, userId) => {
    if (hidden !== false || userId !== game.user.id) return;
    import("../actions/combat/amend").then(({ reveal }) => reveal(combatant)).catch(report);
  });
  // A round card that is undone from anywhere else, such as a macro, gives its Advantage back too.
  Hooks.on("smallFortune.undo", (_actors, key) => {
    if (!game.user.isGM || game.messages.get(causeOf(key))?.type !== "round") return;
    import("../actions/combat/settle").then(({ settleRound }) => settleRound(causeOf(key))).catch(report);
  });
  expose(() => import("../api/combat"), ["startFight", "engage", "setAdvantage", "declare", "resolveRound"]);
}
