import { api, expose } from "../api";
import { D20Roll } from "../dice/d20-roll";
import { BAR_EDITS } from "../integrations/bars";
import { registerStatuses } from "../integrations/statuses";
import { D20_STATUSES, D20Data, d20Party } from "../models/fortunes-die/actor";
import { AttackData } from "../models/fortunes-die/attack";
import { D20ChangeCard, D20RollCard } from "../models/fortunes-die/cards";
import { registerModels } from "../models/register";
import { TABLE_TOOLS } from "../ui/windows/table-tools";

/** The Fortune's Die ability scores: a d20 actor type with its attacks and cards. */
export function setUpFortunesDie(): void {
  CONFIG.Dice.rolls.push(D20Roll);
  registerModels({
    Actor: { d20: D20Data },
    Item: { attack: AttackData },
    ChatMessage: { d20Roll: D20RollCard, d20Change: D20ChangeCard },
  });
  registerStatuses(D20_STATUSES);
  BAR_EDITS.hp = async (...edit) => (await import("../actions/fortunes-die/hit-points")).adjustHitPoints(...edit);
  TABLE_TOOLS.push({
    label: "SF.D20.RestParty",
    icon: "bed",
    shown: () => d20Party().length > 0,
    run: async (opener) => (await import("../ui/fortunes-die/rest-dialog")).askRest(null, opener),
  });
  api.D20Roll = D20Roll;
  expose(
    () => import("../api/fortunes-die"),
    [
      "rollAbility",
      "rollSave",
      "rollAttack",
      "rollDamage",
      "rollInitiative",
      "afflict",
      "endEffect",
      "confirmDeath",
      "loseHitPoints",
      "healHitPoints",
      "rest",
      "restParty",
      "restore",
      "levelUp",
      "raiseAbility",
      "convertStatBlock",
    ],
  );
}
