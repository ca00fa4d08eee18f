import { setDamageDice } from "../../actions/fortunes-die/build";
import { mayPost } from "../../actions/post-item";
import { ATTACK_TYPES, attackData } from "../../models/fortunes-die/attack";
import { optionsOf } from "../options";
import type { View } from "../view";
import { documentContext } from "./document";
import { view as plainItem } from "./item-view";
import type { FortuneItemSheet } from "./sheets";

export const view: View<FortuneItemSheet> = {
  template: "sheets/attack",

  context: async (sheet) => ({
    ...(await documentContext(sheet)),
    limited: sheet.item.limited,
    mayPost: mayPost(sheet.item),
    types: optionsOf(ATTACK_TYPES, "SF.D20.Name", attackData(sheet.item)?.attackType),
  }),

  actions: { ...plainItem.actions, setDamageDice: ({ item }, { value }) => setDamageDice(item, value) },
};
