import { ownersOf } from "../../foundry/audience";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { isLost } from "../../foundry/items";
import { MAX_LABEL, notify, parseInteger, refuse, shortText, t } from "../../foundry/text";
import { answersTo, causeOf } from "../../ledger/rules/entries";
import { addEntry } from "../../ledger/write";
import { actOn } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import { detailsOf } from "../items/details";
import { MAX_POINTS, type AwardReason, type Offer } from "../rules/record/entry";
import { isWaiting, waitingEntries } from "../rules/record/waiting";
import { spendDrama } from "./drama";
import { postDramaCard } from "./drama-card-model";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    /** `message` is null for an offer whose card has been deleted. */
    "smallFortune.award": (
      actor: Actor.Implementation,
      amount: number,
      message: ChatMessage.Implementation | null,
    ) => void;
    "smallFortune.askAward": (actor: Actor.Implementation, amount: number, message: ChatMessage.Implementation) => void;
  }
}

export interface Award {
  drama: unknown;
  reason?: AwardReason;
  label?: unknown;
  /** What happened, for progress on a Goal. */
  note?: string;
  /** The id of the item that earned it, which then counts as having been in play. */
  item?: string;
}

/** What an item earns: progress on a Goal, a Trait that did harm, or anything else being unavailable when needed. */
export function awardFor(item: Item.Implementation): Award {
  const reason = item.type === "goal" ? "goal" : item.type === "trait" ? "harmfulTrait" : "unavailable";
  const drama = houseRules().awards[reason] * (item.type === "stuff" ? (detailsOf(item).level ?? 0) : 1);
  if (isLost(item) && reason === "goal") refuse("SF.Goal.Already", { name: item.name });
  if (!drama) refuse("SF.Refusal.NothingEarned", { name: item.name });
  return { drama, reason, label: item.name.slice(0, MAX_LABEL), item: reason === "unavailable" ? "" : (item.id ?? "") };
}

function readAward({ drama, reason = "award", label = "", item = "" }: Award, min: number): Offer {
  const amount = parseInteger(drama, "SF.Term.drama.name", min, MAX_POINTS) || refuse("SF.Refusal.Zero");
  return { drama: amount, reason, label: shortText(label), item };
}

/** The GM gives Drama, or with a negative amount takes it. */
export function giveAward(actor: Actor.Implementation, award: Award): Promise<ChatMessage.Stored> {
  requireGM();
  return actOn(actor, async (data) => {
    const { drama, reason, label, item } = readAward(award, -MAX_POINTS);
    if (drama < 0) spendDrama(data.tally, -drama);
    const message = await postDramaCard(data, {
      reason,
      label,
      note: shortText(award.note ?? ""),
      drama,
      touched: item ? [item] : [],
    });
    callHook("smallFortune.award", actor, drama, message);
    return message;
  });
}

/** The requests that this client made while no GM was online. */
const askedWithNoGM = new Set<string>();

/** A player asks for Drama. A request that no GM was online to hear is not made twice; its card, if any, is given. */
function askAward(actor: Actor.Implementation, award: Award): Promise<ChatMessage.Stored | null> {
  return actOn(actor, async (data) => {
    const offer = readAward(award, 1);
    const note = shortText(award.note ?? "");
    const earlier = waitingEntries(data.ledger)
      .filter(({ key, reason }) => reason === "asked" && (!game.users.activeGM || askedWithNoGM.has(key)))
      .find((entry) => entry.note === note && JSON.stringify(entry.offer) === JSON.stringify(offer));
    if (earlier) {
      notify(t("SF.Award.Asked"));
      return game.messages.get(earlier.key) ?? null;
    }
    const message = await postDramaCard(data, { reason: "asked", label: offer.label, note, offer }, ownersOf(actor));
    if (!game.users.activeGM) askedWithNoGM.add(message.id);
    callHook("smallFortune.askAward", actor, offer.drama, message);
    return message;
  });
}

/** What an award button does: the GM gives, and a player asks. */
export const giveOrAsk = (actor: Actor.Implementation, award: Award): Promise<ChatMessage.Stored | null> =>
  game.user.isGM ? giveAward(actor, award) : askAward(actor, award);

/** The GM grants the offer at a key, at its own amount or another. 0 declines it. */
export function answerOffer(actor: Actor.Implementation, key: string, amount?: unknown): Promise<void> {
  requireGM();
  return actOn(actor, async (data) => {
    const { offer, note, whisper, blind } = data.ledger[key] ?? {};
    if (!offer) refuse("SF.Refusal.NoOffer");
    const drama = parseInteger(amount ?? offer.drama, "SF.Term.drama.name", 0, MAX_POINTS);
    if (!isWaiting(data.ledger, key)) return;
    const { reason, label, item } = offer;
    // Whoever made a private roll may also read what it earned.
    const readers = whisper?.length && !blind ? [...new Set([...whisper, data.ledger[key]?.by ?? ""])] : whisper;
    const touched = item && drama ? [item] : [];
    await addEntry(data, answersTo(data.ledger, key).next, {
      reason,
      label,
      note,
      drama,
      touched,
      whisper: readers,
      blind,
    });
    if (drama) callHook("smallFortune.award", actor, drama, game.messages.get(causeOf(key)) ?? null);
  });
}
