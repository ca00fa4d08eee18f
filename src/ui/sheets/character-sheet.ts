import { mayActFor } from "../../actions/guards";
import { FACET_TYPES } from "../../models/items/facet";
import { creationActions, creationContext } from "./creation";
import { developmentActions, developmentContext } from "./development";
import { dataOf, fortuneActions, fortuneContext } from "./fortune";
import type { ActorView } from "./sheets";

export const view: ActorView = {
  template: "sheets/character",
  accepts: FACET_TYPES,
  isBlank: ({ items }) => !items.size,

  async context(sheet) {
    const own = mayActFor(sheet.actor);
    if (!own || sheet.editing) sheet.unfolded.delete("develop");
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
      if (!sheet.unfolded.delete("develop")) sheet.unfolded.add("develop");
    },
  },
};
