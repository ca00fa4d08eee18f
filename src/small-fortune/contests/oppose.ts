import { audienceOf } from "../../foundry/audience";
import { ownActor } from "../../foundry/guards";
import { itemCalled } from "../../foundry/items";
import { refuse, t } from "../../foundry/text";
import { bareRoll, type Bare } from "../rolls/bare-roll";
import type { RollCard } from "../rolls/roll-card-model";
import { startRoll, type RollOptions } from "../rolls/start-roll";
import { hasHadAnswer, nameOf } from "./contest-view";

type Posted = Promise<ChatMessage.Stored | null>;

function requireOpposable({ parent, undone }: RollCard): void {
  if (!parent.isContentVisible) refuse("SF.Refusal.Unseen");
  if (undone) refuse("SF.Refusal.Closed");
}

/** Opposes a roll with an actor's own, by default with the Skill of the same name. A private roll stays private. */
export function opposeAs(card: RollCard, given: Actor.Implementation, options: RollOptions = {}): Posted {
  const actor = ownActor(given);
  function check(): void {
    requireOpposable(card);
    if (hasHadAnswer(card, actor)) refuse("SF.Refusal.Opposed", { name: actor.name });
  }
  check();
  if (actor.uuid === card.actor.uuid) refuse("SF.Refusal.TwoSides");
  const audience = audienceOf(card.parent) ?? undefined;
  const skill = options.dice === undefined ? itemCalled(actor, "skill", card.thrown.title) : null;
  return startRoll(
    actor,
    { skill, ...options, ...(audience && { visibility: audience.blind ? "blind" : "gm" }) },
    {
      replyTo: card.key(),
      heading: t("SF.Contest.Opposing", { name: nameOf(card) }),
      audience,
      fixedVisibility: !!audience,
      check,
    },
  );
}

/** Opposes a roll with a dice count or a fixed rank. */
export function opposeBare(card: RollCard, bare: Bare): Posted {
  requireOpposable(card);
  return bareRoll(bare, { replyTo: card.key(), audience: audienceOf(card.parent) ?? undefined });
}
