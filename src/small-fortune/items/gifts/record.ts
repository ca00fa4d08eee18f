// Stuff on its way between two of the party. Each person writes only what they own: the offer is an entry of the giver's,
// and holds the item. Its answers are entries under the offer's key, on the receiver or, to take it back, on the giver.
import { idFrom } from "../../../common/ids";
import { actorAt } from "../../../foundry/actors";
import { refuse } from "../../../foundry/text";
import { ledgerModelOf, type ItemChanges } from "../../../ledger/ledger-model";
import { activeEntries, causeOf, isActive, linesUnder, type Ledger } from "../../../ledger/rules/entries";
import type { FortuneActorData } from "../../actors/actor-model";
import type { NewItem } from "../../actors/add-with-item";
import type { FortuneEntry, Gift } from "../../rules/record/entry";

const ledgerAt = (uuid: string): Ledger => ledgerModelOf(actorAt(uuid))?.ledger ?? {};

export const giftItem = ({ item }: Gift): NewItem => JSON.parse(item) as NewItem;

type Answer = "received" | "giftDeclined";

/** One actor's active answer with this reason to the offer at a key, if it has one. */
export const answerOn = (uuid: string, key: string, reason: Answer) =>
  linesUnder(ledgerAt(uuid), key).find(([step, entry]) => entry.reason === reason && isActive(ledgerAt(uuid), step));

/** Whether the offer at a key has an active answer with this reason, from either side. */
export const hasAnswer = (key: string, { from, to }: Gift, reason: Answer): boolean =>
  [from, to].some((uuid) => answerOn(uuid, key, reason));

/** Compaction keeps an offer until it is taken, and the receiver's answer for as long as the giver has the offer. */
export function keepsGiftEntry({ parent }: FortuneActorData, { reason, gift }: FortuneEntry): boolean {
  if (!gift) return false;
  if (reason === "gave") return gift.from === parent.uuid && !hasAnswer(gift.offer, gift, "received");
  return gift.from !== parent.uuid && gift.offer in ledgerAt(gift.from);
}

/** What undoing an offer or its acceptance does to the actor's items. */
export function undoGift({ parent, ledger, tally }: FortuneActorData, key: string, gift: Gift): ItemChanges {
  const { reason, label = "" } = ledger[key] ?? {};
  if (reason === "gave") {
    if (hasAnswer(key, gift, "received")) refuse("SF.Gift.UndoReceived", { name: label });
    return parent.items.has(giftItem(gift)._id) ? {} : { create: [giftItem(gift)] };
  }
  if (reason !== "received") return {};
  const id = receivedId(key, parent);
  if (tally.lost.has(id) || activeEntries(ledger).some(({ advance }) => advance?.item === id)) {
    refuse("SF.Develop.UndoLater", { name: label });
  }
  // With no offer left to wait in, the item would be gone for good.
  if (!(causeOf(key) in ledgerAt(gift.from))) refuse("SF.Refusal.Closed");
  return { delete: parent.items.has(id) ? [id] : [] };
}

/** The id of the item that the acceptance at a key creates. */
export const receivedId = (key: string, { uuid }: Actor.Implementation): string => idFrom(key, uuid);
