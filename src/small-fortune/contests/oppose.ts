import { actorAt } from "../../foundry/actors";
import { audienceOf } from "../../foundry/audience";
import { mayActFor, ownActor } from "../../foundry/guards";
import { itemCalled } from "../../foundry/items";
import { refuse, t } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { bareRoll, type Bare } from "../rolls/bare-roll";
import { RollCard } from "../rolls/roll-card-model";
import { startRoll, type RollOptions } from "../rolls/start-roll";
import { hasHadAnswer } from "./contest-view";
import { keepCopy } from "./copies";
import { nameOf } from "./results";

type Posted = Promise<ChatMessage.Stored | null>;

/** The one who is challenged may oppose a roll that they cannot see. */
function requireOpposable({ parent, undone, against }: RollCard, actor?: Actor.Implementation): void {
  if (!parent.isContentVisible && actor?.uuid !== against.uuid) refuse("SF.Refusal.Unseen");
  if (undone) refuse("SF.Refusal.Closed");
}

/** Opposes a roll with an actor's own, by default with the Skill of the same name. A private roll stays private. */
export async function opposeAs(card: RollCard, given: Actor.Implementation, options: RollOptions = {}): Posted {
  const actor = ownActor(given);
  function check(): void {
    requireOpposable(card, actor);
    if (hasHadAnswer(card, actor)) refuse("SF.Refusal.Opposed", { name: actor.name });
  }
  check();
  if (actor.uuid === card.actor.uuid) refuse("SF.Refusal.TwoSides");
  const audience = audienceOf(card.parent) ?? undefined;
  const isSeen = card.parent.isContentVisible;
  const skill = options.dice === undefined && isSeen ? itemCalled(actor, "skill", card.thrown.title) : null;
  const message = await startRoll(
    actor,
    { skill, ...options, ...(audience && { visibility: audience.blind ? "blind" : "gm" }) },
    {
      replyTo: card.key(),
      heading: isSeen ? t("SF.Contest.Opposing", { name: nameOf(card) }) : t("SF.Contest.OpposeUnseen"),
      audience,
      fixedVisibility: !!audience,
      check,
    },
  );
  const reply = cardOf(message, RollCard);
  if (reply) await Promise.all([keepCopy(card, actor.uuid), keepCopy(reply, card.actor.uuid, card.key())]);
  return message;
}

/** Opposes a roll with a dice count or a fixed rank. */
export async function opposeBare(card: RollCard, bare: Bare): Posted {
  requireOpposable(card);
  const keeper = [actorAt(card.actor.uuid), game.user.isGM ? null : game.user.character].find(mayActFor);
  const keptBy = keeper?.uuid ?? "";
  const message = await bareRoll(bare, { replyTo: card.key(), audience: audienceOf(card.parent) ?? undefined, keptBy });
  const reply = cardOf(message, RollCard);
  if (reply) await keepCopy(reply, keptBy, card.key());
  return message;
}
