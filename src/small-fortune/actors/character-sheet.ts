import { mayActFor } from "../../foundry/guards";
import type { ActorView } from "../../ui/sheets/sheets";
import { creationActions, creationContext } from "../development/creation-view";
import { developmentActions, developmentContext } from "../development/development-view";
import { ITEM_TYPES } from "../items/details";
import { dataOf, fortuneActions, fortuneContext } from "./sheet-parts";

export const characterView: ActorView = {
  template: "small-fortune/actors/character",
  accepts: ITEM_TYPES,
  isBlank: ({ items }) => !items.size,

  async context(sheet) {
    const own = mayActFor(sheet.actor);
    if (!own || sheet.editing) sheet.expanded.delete("develop");
    return {
      ...(await fortuneContext(sheet)),
      creation: own && creationContext(dataOf(sheet)),
      growth: developmentContext(sheet, dataOf(sheet)),
    };
  },

  actions: {
    ...fortuneActions,
    ...creationActions,
    ...developmentActions,

    develop(sheet) {
      sheet.element.querySelector(".sf-scroll")?.scrollTo(0, 0);
      sheet.editMode = false;
      if (!sheet.expanded.delete("develop")) sheet.expanded.add("develop");
    },
  },
};
