import { FACET_TYPES } from "../../models/items/facet";
import { fortuneActions, fortuneContext } from "./fortune";
import type { ActorView } from "./sheets";

export const view: ActorView = {
  template: "sheets/character",
  accepts: FACET_TYPES,
  context: fortuneContext,
  actions: fortuneActions,
};
