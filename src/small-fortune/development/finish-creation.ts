import { callHook } from "../../foundry/hooks";
import { refuse } from "../../foundry/text";
import { commit } from "../../ledger/commit";
import { ownData } from "../actors/actor-model";
import { creationGaps } from "../rules/development/creation";
import { CREATION_POINTS } from "../rules/prices";
import { itemSourcesOf } from "./item-sources";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.finishCreation": (actor: Actor.Implementation) => void;
  }
}

/** Grants the Development Points of creation, once: the ledger remembers, in a copy too. The GM can accept anything. */
export async function finishCreation(actor: Actor.Implementation): Promise<void> {
  const data = ownData(actor);
  if (!game.user.isGM && creationGaps(itemSourcesOf(actor)).length)
    refuse("SF.Creation.NotLegal", { name: actor.name });
  await commit(data, foundry.utils.randomID(), ({ finished }) =>
    finished
      ? refuse("SF.Creation.Already", { name: actor.name })
      : { reason: "creation", development: CREATION_POINTS },
  );
  callHook("smallFortune.finishCreation", actor);
}
