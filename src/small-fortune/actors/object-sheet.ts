import type { ActorView } from "../../ui/sheets/sheets";
import { fortuneActions, fortuneContext } from "./sheet-parts";

export const objectView: ActorView = {
  template: "small-fortune/actors/object",
  accepts: [],
  context: fortuneContext,
  actions: fortuneActions,
};
