import { actorAt } from "../../foundry/actors";
import { refuse } from "../../foundry/text";
import { actingActors, ownRollers } from "../rolls/acting";
import type { RollCard } from "../rolls/roll-card-model";
import { mayOppose } from "./contest-view";
import { opposeAs } from "./oppose";
import { askOpposition } from "./oppose-dialog";

/** The Oppose button. A GM always has a choice to make, unless someone was challenged or Shift picks the selected token. */
export async function startOpposing(card: RollCard, dialog: boolean): Promise<unknown> {
  const eligible = (actor: Actor.Implementation | null): actor is Actor.Implementation =>
    !!actor && mayOppose(card, actor);
  const { isGM } = game.user;
  const everyone = ownRollers().filter(eligible);
  const [actor] =
    [[actorAt(card.against.uuid)], isGM && dialog ? [] : actingActors(), isGM ? [] : everyone]
      .map((candidates) => candidates.filter(eligible))
      .find(({ length }) => length === 1) ?? [];
  if (actor) return opposeAs(card, actor, { dialog });
  if (!everyone.length && !isGM) refuse("SF.Refusal.NoActor");
  return askOpposition(card, everyone);
}
