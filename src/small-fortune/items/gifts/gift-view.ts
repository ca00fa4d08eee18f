// Offers of Stuff under Waiting.
import { actorAt, publicName } from "../../../foundry/actors";
import { notify, report, t } from "../../../foundry/text";
import { changedKeys } from "../../../foundry/versions";
import { changedEntries } from "../../../ledger/ledger-model";
import type { Actions } from "../../../ui/view";
import { fortuneData, type FortuneActorData } from "../../actors/actor-model";
import { ownerAt } from "../../drama/offer-view";
import { acceptGift, declineGift, undoLateTakeBack } from "./give";
import { offersTo, openOffersOf, type GiftOffer } from "./offers";
import { hasAnswer } from "./record";

function nameAt(uuid: string): string {
  const actor = actorAt(uuid);
  return actor ? publicName(actor) : t("SF.Gift.Nobody");
}

/** An offer as its receiver sees it, or else as its giver does. */
function giftRow({ key, time, label, gift }: GiftOffer, incoming: boolean) {
  const owner = incoming ? gift.to : gift.from;
  const state = incoming ? "Incoming" : hasAnswer(key, gift, "giftDeclined") ? "Declined" : "Outgoing";
  return {
    key: `${owner} ${key}`,
    time,
    name: nameAt(owner),
    what: t(`SF.Gift.${state}`, { item: label, name: nameAt(incoming ? gift.from : gift.to) }),
    gift: { owner, giver: gift.from, key, incoming },
  };
}

export const incomingGiftRows = ({ parent, belongsToParty }: FortuneActorData) =>
  belongsToParty ? offersTo(parent).map((offer) => giftRow(offer, true)) : [];

export const outgoingGiftRows = (data: FortuneActorData) => openOffersOf(data).map((offer) => giftRow(offer, false));

export const giftActions: Actions<unknown> = {
  acceptGift: (_subject, control) => acceptGift(ownerAt(control), control.data.giver ?? "", control.data.gift ?? ""),
  declineGift: (_subject, control) => declineGift(ownerAt(control), control.data.giver ?? "", control.data.gift ?? ""),
};

/** An offer shows on two sheets, but each step is written to only one actor. The other's owners are told of it. */
export function followGifts(): void {
  Hooks.on("updateActor", (actor, changed, _options, userId) => {
    for (const key of changedKeys(changedEntries(changed))) {
      const { gift, reason, label = "" } = fortuneData(actor)?.ledger[key.replace(/-undo$/, "")] ?? {};
      const offer = gift && fortuneData(actorAt(gift.from))?.ledger[gift.offer]?.gift;
      const other = offer && actorAt(offer.from === actor.uuid ? offer.to : offer.from);
      if (offer && reason === "received") undoLateTakeBack(offer).catch(report);
      if (!other?.isOwner) continue;
      other.render();
      if (game.user.isGM || userId === game.user.id || key.endsWith("-undo")) continue;
      const values = { item: label, name: publicName(actor) };
      // A giver who owns the receiver too accepts it at once.
      const giver = game.users.get(userId);
      if (reason === "gave" && !(giver && other.testUserPermission(giver, "OWNER")))
        notify(t("SF.Gift.Notice", { ...values, receiver: other.name }));
      if (reason === "giftDeclined") notify(t("SF.Gift.Declined", values));
    }
  });
}
