import { handlers, part, type RenderOptions } from "../../ui/application";
import { optionsOf } from "../../ui/options";
import { ItemSheetBase } from "../../ui/sheets/item-sheet";
import { setDamageDice } from "../actors/build";
import { ATTACK_TYPES } from "../rules/stats";
import { attackData } from "./attack-model";

export class AttackSheet extends ItemSheetBase {
  static override DEFAULT_OPTIONS = {
    actions: handlers<ItemSheetBase>({ setDamageDice: ({ item }, { value }) => setDamageDice(item, value) }),
  };

  static override PARTS = { header: part("ui/item-head"), body: part("fortunes-die/attacks/attack-sheet") };

  protected override async _prepareContext(options: RenderOptions) {
    return {
      ...(await super._prepareContext(options)),
      term: "d20Attacks",
      types: optionsOf(ATTACK_TYPES, "SF.D20.Name", attackData(this.item)?.attackType),
    };
  }
}
