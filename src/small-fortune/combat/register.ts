import { report } from "../../foundry/text";
import { causeOf } from "../../ledger/rules/entries";
import { registerCard } from "../../ui/cards/live";
import { registerPartials } from "../../ui/templates";
import { FightData, FighterData } from "./fight-model";
import { reveal } from "./rounds/amend";
import { roundCardView } from "./rounds/round-card";
import { RoundCard } from "./rounds/round-card-model";
import { settleRound } from "./rounds/settle";
import { followFight, FortuneTracker } from "./tracker/tracker";

/** Advanced Combat: the engagement board, declarations and round cards. */
export function registerCombat(): void {
  Object.assign(CONFIG.Combat.dataModels, { base: FightData });
  Object.assign(CONFIG.Combatant.dataModels, { base: FighterData });

  Object.assign(CONFIG.ui, { combat: FortuneTracker });
  registerCard("round", RoundCard, roundCardView);
  followFight();

  Hooks.on("updateCombatant", (combatant, { hidden }, _options, userId) => {
    if (hidden !== false || userId !== game.user.id) return;
    reveal(combatant).catch(report);
  });
  // A round card that is undone from anywhere else, such as a macro, gives its Advantage back too.
  Hooks.on("smallFortune.undo", (_actors, key) => {
    if (!game.user.isGM || game.messages.get(causeOf(key))?.type !== "round") return;
    settleRound(causeOf(key)).catch(report);
  });
  registerPartials("small-fortune/combat", ["fighter", "pair"]);
}
