import { FACET_TYPES } from "../../models/items/facet";
import { fortuneActions, fortuneContext } from "./fortune";
import type { ActorView } from "./sheets";

export const view: ActorView = {
  template: "sheets/npc",
  accepts: FACET_TYPES,
  context: fortuneContext,
  actions: fortuneActions,
};
