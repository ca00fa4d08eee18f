import { BAR_EDITS } from "../foundry/documents/bars";
import { registerModels } from "../foundry/documents/models";
import { registerStatuses } from "../foundry/documents/statuses";
import { registerCard } from "../ui/cards/live";
import { registerActorSheet, registerItemSheet } from "../ui/sheets/sheets";
import { TABLE_TOOLS } from "../ui/slots/table-tools";
import { D20_STATUSES, D20Data, d20Data, d20Party } from "./actors/actor-model";
import { D20Sheet } from "./actors/d20-sheet";
import { AttackData } from "./items/attack-model";
import { ITEM_TYPES } from "./items/edit-item";
import { GearData } from "./items/gear-model";
import { D20ItemSheet } from "./items/item-sheet";
import { d20ChangeCardView } from "./changes/change-card";
import { D20ChangeCard } from "./changes/change-card-model";
import { adjustHitPoints } from "./changes/hit-points";
import { askRest } from "./changes/rest-dialog";
import { registerTokenLink } from "./actors/token-link";
import { registerWaiting } from "./attacks/waiting";
import { D20SkillData } from "./items/skill-model";
import { registerRequest } from "../requests/register";
import { d20RequestCardView, d20RequestKind } from "./requests/request-card";
import { D20RequestCard } from "./requests/request-card-model";
import { askD20Request } from "./requests/request-dialog";
import { D20Roll } from "./rolls/d20-roll";
import { d20RollCardView } from "./rolls/roll-card";
import { D20RollCard } from "./rolls/roll-card-model";

/** The Fortune's Die ability scores: a d20 actor type with its items and cards. */
export function registerFortunesDie(): void {
  CONFIG.Dice.rolls.push(D20Roll);
  registerModels({
    Actor: { d20: D20Data },
    Item: { attack: AttackData, d20Skill: D20SkillData, gear: GearData },
  });
  registerCard("d20Roll", D20RollCard, d20RollCardView);
  registerCard("d20Change", D20ChangeCard, d20ChangeCardView);
  registerRequest("d20Request", D20RequestCard, d20RequestKind, d20RequestCardView);
  registerActorSheet(D20Sheet, ["d20"]);
  registerItemSheet(D20ItemSheet, ITEM_TYPES);
  registerStatuses(D20_STATUSES);
  registerTokenLink();
  registerWaiting();
  BAR_EDITS.hp = adjustHitPoints;
  TABLE_TOOLS.push({
    label: "SF.D20.Request",
    icon: "dice-d20",
    shown: () => game.actors.some((actor) => !!d20Data(actor)),
    run: askD20Request,
  });
  TABLE_TOOLS.push({
    label: "SF.D20.RestParty",
    icon: "bed",
    shown: () => d20Party().length > 0,
    run: async (opener) => askRest(null, opener),
  });
}
