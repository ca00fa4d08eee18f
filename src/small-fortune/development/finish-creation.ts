import { callHook } from "../../foundry/hooks";
import { refuse } from "../../foundry/text";
import { addEntry } from "../../ledger/write";
import { actOn, ownData } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import { creationGaps } from "../rules/development/creation";
import { itemSourcesOf } from "./item-sources";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.finishCreation": (actor: Actor.Implementation) => void;
  }
}

/** Grants the Development Points of creation, once: the ledger remembers, in a copy too. The GM can accept anything. */
export async function finishCreation(actor: Actor.Implementation): Promise<void> {
  ownData(actor);
  if (!game.user.isGM && creationGaps(itemSourcesOf(actor), houseRules().budgets).length)
    refuse("SF.Creation.NotLegal", { name: actor.name });
  await actOn(actor, (data) => {
    if (data.tally.finished) refuse("SF.Creation.Already", { name: actor.name });
    return addEntry(data, foundry.utils.randomID(), { reason: "creation", development: houseRules().creationPoints });
  });
  callHook("smallFortune.finishCreation", actor);
}
