import { registerCard } from "../../ui/cards/live";
import { FortuneRoll } from "./dice/fortune-roll";
import { rollCardView } from "./roll-card";
import { RollCard } from "./roll-card-model";

/** The roll, its dialog and its card. */
export function registerRolls(): void {
  CONFIG.Dice.rolls.push(FortuneRoll);
  registerCard("roll", RollCard, rollCardView);
}
