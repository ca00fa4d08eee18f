// The offers of Stuff that are open.
import { isActive, type Keyed } from "../../../ledger/rules/entries";
import { fortuneData, type FortuneActorData } from "../../actors/actor-model";
import { withUnlinkedTokens } from "../../actors/party";
import type { FortuneEntry, FortuneLedger, Gift } from "../../rules/record/entry";
import { hasAnswer } from "./record";

export type GiftOffer = Keyed<FortuneEntry> & { gift: Gift };

const offersByLedger = new WeakMap<FortuneLedger, GiftOffer[]>();

/** An actor's offers that nobody has taken. A copy of an actor has the original's entries, but none of its offers. */
export function openOffersOf({ parent, ledger }: FortuneActorData): GiftOffer[] {
  const offers =
    offersByLedger.get(ledger) ??
    Object.entries(ledger).flatMap(([key, entry]) =>
      entry.reason === "gave" && entry.gift && isActive(ledger, key) ? { ...entry, key, gift: entry.gift } : [],
    );
  offersByLedger.set(ledger, offers);
  return offers.filter(({ key, gift }) => gift.from === parent.uuid && !hasAnswer(key, gift, "received"));
}

/** The offers that wait for this actor's answer. */
export const offersTo = ({ uuid }: Actor.Implementation): GiftOffer[] =>
  withUnlinkedTokens(game.actors.contents)
    .flatMap((actor) => fortuneData(actor) ?? [])
    .flatMap((giver) => (giver.belongsToParty ? openOffersOf(giver) : []))
    .filter(({ key, gift }) => gift.to === uuid && !hasAnswer(key, gift, "giftDeclined"));
