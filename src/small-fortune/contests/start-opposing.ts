import { actorAt } from "../../foundry/actors";
import { refuse } from "../../foundry/text";
import { actingActors, ownRollers } from "../rolls/acting";
import type { RollCard } from "../rolls/roll-card-model";
import { mayOppose } from "./contest-view";
import { opposeAs } from "./oppose";
import { askOpposition } from "./oppose-dialog";

/** The Oppose button. It asks who opposes only where that is not plain. */
export async function startOpposing(card: RollCard, dialog: boolean): Promise<unknown> {
  const eligible = (actor: Actor.Implementation | null): actor is Actor.Implementation =>
    !!actor && mayOppose(card, actor);
  const everyone = ownRollers().filter(eligible);
  const [actor] =
    [[actorAt(card.against.uuid)], actingActors(), game.user.isGM ? [] : everyone]
      .map((candidates) => candidates.filter(eligible))
      .find(({ length }) => length === 1) ?? [];
  if (actor) return opposeAs(card, actor, { dialog });
  if (!everyone.length && !game.user.isGM) refuse("SF.Refusal.NoActor");
  return askOpposition(card, everyone);
}
