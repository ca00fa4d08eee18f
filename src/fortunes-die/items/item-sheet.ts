import { handlers, part, type RenderOptions } from "../../ui/application";
import { optionsOf } from "../../ui/options";
import { ItemSheetBase } from "../../ui/sheets/item-sheet";
import type { Actions } from "../../ui/view";
import { ABILITIES } from "../rules/ability";
import { ATTACK_TYPES } from "../rules/stats";
import { attackData } from "./attack-model";
import { setDamageDice, setWeight } from "./edit-item";
import { skillData } from "./skill-model";

const actions: Actions<ItemSheetBase> = {
  setDamageDice: ({ item }, { value }) => setDamageDice(item, value),
  setWeight: ({ item }, { value }) => setWeight(item, value),
};

/** The sheet of an attack, a skill or a piece of gear. */
export class D20ItemSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = { actions: handlers(actions) };

  static override PARTS = { header: part("ui/item-head"), body: part("fortunes-die/items/item-sheet") };

  protected override async _prepareContext(options: RenderOptions) {
    const attack = attackData(this.item);
    const skill = skillData(this.item);
    return {
      ...(await super._prepareContext(options)),
      term: attack ? "d20Attacks" : skill ? "d20Skills" : "d20Gear",
      attackTypes: attack && optionsOf(ATTACK_TYPES, "SF.D20.Name", attack.attackType),
      abilities: skill && optionsOf(ABILITIES, "SF.D20.Name", skill.ability),
    };
  }
}
