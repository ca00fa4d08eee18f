// An offer of Drama on a card, a sheet or the GM's table: the context and actions of the `sf-offer` partial.

import { actorAt, type ActorRef } from "../../foundry/actors";
import { refuse, t } from "../../foundry/text";
import type { CardData } from "../../ledger/card-model";
import { isUndone } from "../../ledger/rules/entries";
import { mayUndoEntry, undoEntry } from "../../ledger/undo";
import type { Actions, Control } from "../../ui/view";
import { fortuneData } from "../actors/actor-model";
import type { FortuneEntry, FortuneLedger } from "../rules/record/entry";
import { answerTo, isWaiting } from "../rules/record/waiting";
import { answerOffer } from "./award";

/** `ledger` is the actor's own, or a card's entries for it. Null if the key holds no offer. */
export function offerView(actor: ActorRef, ledger: FortuneLedger, key: string) {
  const offer = ledger[key]?.offer;
  if (!offer || isUndone(ledger, key)) return null;
  const answer = answerTo(ledger, key);
  const data = fortuneData(actorAt(actor.uuid));
  const waiting = !!data && isWaiting(data.ledger, key);
  const outcome = answer?.drama ? t("SF.Award.Granted", { amount: answer.drama }) : t("SF.Award.Declined");
  return {
    ...offer,
    actor,
    key,
    reason: t(`SF.Reason.${offer.reason}`),
    mayGrant: waiting && game.user.isGM,
    granted: !!answer?.drama,
    status: answer ? outcome : waiting && t("SF.Award.Waiting", { amount: offer.drama }),
    undoAnswer: !!answer && !!data?.ledger[answer.key] && mayUndoEntry(data, answer.key) && answer.key,
  };
}

/** The offer at one of a card's steps. */
export const cardOfferView = (card: CardData, actor: ActorRef, step = "") =>
  offerView(actor, card.entriesOf<FortuneEntry>(actor.uuid), card.key(step));

/** The actor that the `data-owner` around a control names. */
export const ownerAt = ({ data }: Control): Actor.Implementation =>
  actorAt(data.owner ?? "") ?? refuse("SF.Refusal.NoActor");

export const offerActions: Actions<unknown> = {
  grant: (_subject, control) => answerOffer(ownerAt(control), control.data.offer ?? "", control.fields.amount),
  decline: (_subject, control) => answerOffer(ownerAt(control), control.data.offer ?? "", 0),
  undoAnswer: (_subject, control) => undoEntry(ownerAt(control), control.value),
};
