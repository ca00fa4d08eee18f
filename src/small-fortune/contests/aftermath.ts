// What the GM can do with a contest's result.
import { existingActor, requireGM } from "../../foundry/guards";
import type { Actions } from "../../ui/view";
import { dealHit } from "../damage/hit";

export const contestActions: Actions<unknown> = {
  dealHit(_card, { data: { uuid = "", name = "" }, value }) {
    requireGM();
    return dealHit(existingActor({ uuid, name }), value);
  },
};
