import { fortuneActions, fortuneContext } from "./fortune";
import type { ActorView } from "./sheets";

export const view: ActorView = {
  template: "sheets/object",
  accepts: [],
  context: fortuneContext,
  actions: fortuneActions,
};
