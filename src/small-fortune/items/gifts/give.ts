import { actorAt, publicName } from "../../../foundry/actors";
import { nextSort } from "../../../foundry/edit";
import { anActor, mayActFor } from "../../../foundry/guards";
import { callHook } from "../../../foundry/hooks";
import { findItem, isLost, type ItemRef } from "../../../foundry/items";
import { notify, refuse, t } from "../../../foundry/text";
import { answersTo, stepKey } from "../../../ledger/rules/entries";
import { undoEntry } from "../../../ledger/undo";
import { addEntry } from "../../../ledger/write";
import { actOn, fortuneData, ownData, type FortuneActorData } from "../../actors/actor-model";
import { addEntryWithItem } from "../../actors/add-with-item";
import { freeId } from "../../actors/entry-ids";
import type { Gift } from "../../rules/record/entry";
import { waitingEntries } from "../../rules/record/waiting";
import { openOffersOf } from "./offers";
import { answerOn, giftItem, receivedId } from "./record";

declare module "../../../foundry/hooks" {
  interface FortuneHooks {
    /** `item` is the receiver's new one. */
    "smallFortune.receiveStuff": (item: Item.Implementation, giver: Actor.Implementation) => void;
  }
}

/** Whether dropping this item on that actor hands it over. Any other drop makes a copy. */
export const movesTo = ({ type, actor }: Item.Implementation, receiver: Actor.Implementation): boolean =>
  type === "stuff" &&
  mayActFor(actor) &&
  !receiver.pack &&
  [actor, receiver].every((one) => fortuneData(one)?.belongsToParty);

/** Hands Stuff over. Gives the receiver's item, or null if it waits for the receiver's owner to accept it. */
export async function giveStuff(actor: Actor.Implementation, ref: ItemRef, to: Actor.Implementation) {
  const stuff = findItem(ownData(actor).parent, "stuff", ref);
  const receiver = anActor(to);
  if (!movesTo(stuff, receiver) || receiver.uuid === actor.uuid) refuse("SF.Gift.NotParty");
  const key = await actOn(actor, async (data) => {
    if (isLost(stuff) || !data.parent.items.has(stuff.id)) refuse("SF.Refusal.Lost", { name: stuff.name });
    if (waitingEntries(data.ledger).some(({ hit }) => hit?.item === stuff.id))
      refuse("SF.Gift.HitWaits", { name: stuff.name });
    const offer = freeId(data.ledger, "gift", stuff.uuid);
    const gift = { offer, from: actor.uuid, to: receiver.uuid, item: JSON.stringify(stuff.toObject()) };
    await addEntry(data, offer, { reason: "gave", label: stuff.name, gift, lost: [stuff.id] }, { delete: [stuff.id] });
    return offer;
  });
  if (receiver.isOwner) return acceptGift(receiver, actor.uuid, key);
  notify(t("SF.Gift.Offered", { item: stuff.name, name: publicName(receiver) }));
  return null;
}

/** An offer that this actor has yet to answer, and the key of that answer. */
function openOffer({ ledger }: FortuneActorData, giverUuid: string, key: string) {
  const giver = fortuneData(actorAt(giverUuid));
  const offer = giver && openOffersOf(giver).find((open) => open.key === key);
  const { active, next } = answersTo(ledger, key);
  return giver && offer && !active.length ? { ...offer, giver, answer: next } : refuse("SF.Gift.Gone");
}

/** The receiver accepts an offer, or the giver takes it back. The item comes with its spent uses and its wounds. */
export function acceptGift(actor: Actor.Implementation, giverUuid: string, key: string): Promise<Item.Implementation> {
  return actOn(actor, async (data) => {
    const { giver, gift, label, answer } = openOffer(data, giverUuid, key);
    const source = giftItem(gift);
    const id = receivedId(answer, actor);
    const count = giver.tally.spent.get(source._id) ?? 0;
    const uses = count ? [{ item: id, count }] : [];
    const wounds = giver
      .woundsOf(source._id)
      .map((wound, index) => ({ ...wound, id: stepKey(answer, `wound${index}`), item: id }));
    const sort = nextSort(actor.items);
    const draft = { reason: "received", label, gift: { ...gift, to: actor.uuid, item: "" }, uses, wounds } as const;
    const item = await addEntryWithItem(data, answer, draft, { ...source, _id: id, sort });
    callHook("smallFortune.receiveStuff", item, giver.parent);
    return item;
  });
}

/** If this user took Stuff back just as it was accepted, both actors have it. The acceptance is the one that counts. */
export async function undoLateTakeBack({ offer, from, to }: Gift): Promise<void> {
  const giver = actorAt(from);
  const [key, takenBack] = answerOn(from, offer, "received") ?? [];
  if (!giver || !key || takenBack?.by !== game.user.id || !answerOn(to, offer, "received")) return;
  await undoEntry(giver, key);
  notify(t("SF.Gift.TooLate", { name: takenBack.label }));
}

export const declineGift = (actor: Actor.Implementation, giverUuid: string, key: string): Promise<unknown> =>
  actOn(actor, (data) => {
    const { gift, label, answer } = openOffer(data, giverUuid, key);
    return addEntry(data, answer, { reason: "giftDeclined", label, gift: { ...gift, item: "" } });
  });
