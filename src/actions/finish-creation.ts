import { announce } from "../host/hooks";
import { refuse } from "../host/text";
import { CREATION_POINTS, creationGaps } from "../rules/small-fortune/creation";
import { commit } from "./commit";
import { ownData } from "./guards";
import { piecesOf } from "./pieces";

declare module "../host/hooks" {
  interface FortuneHooks {
    "smallFortune.finishCreation": (actor: Actor.Implementation) => void;
  }
}

/** Grants the Development Points of creation, once: the ledger remembers, in a copy too. The GM can accept anything. */
export async function finishCreation(actor: Actor.Implementation): Promise<void> {
  const data = ownData(actor);
  if (!game.user.isGM && creationGaps(piecesOf(actor)).length) refuse("SF.Creation.NotLegal", { name: actor.name });
  await commit(data, foundry.utils.randomID(), ({ finished }) =>
    finished
      ? refuse("SF.Creation.Already", { name: actor.name })
      : { reason: "creation", development: CREATION_POINTS },
  );
  announce("smallFortune.finishCreation", actor);
}
