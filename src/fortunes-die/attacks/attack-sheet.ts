import { mayPost, postItem } from "../../ui/cards/post-item";
import { optionsOf } from "../../ui/options";
import { documentActions, documentContext } from "../../ui/sheets/document";
import type { FortuneItemSheet } from "../../ui/sheets/sheets";
import type { View } from "../../ui/view";
import { setDamageDice } from "../actors/build";
import { ATTACK_TYPES, attackData } from "./attack-model";

export const attackView: View<FortuneItemSheet> = {
  template: "fortunes-die/attacks/attack-sheet",

  context: async (sheet) => ({
    ...(await documentContext(sheet)),
    limited: sheet.item.limited,
    mayPost: mayPost(sheet.item),
    types: optionsOf(ATTACK_TYPES, "SF.D20.Name", attackData(sheet.item)?.attackType),
  }),

  actions: {
    ...documentActions,
    post: ({ item }) => postItem(item),
    setDamageDice: ({ item }, { value }) => setDamageDice(item, value),
  },
};
