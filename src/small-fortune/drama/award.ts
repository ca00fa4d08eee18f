import { refTo } from "../../foundry/actors";
import { ownersOf } from "../../foundry/audience";
import { existingActor, requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { notify, parseInteger, refuse, shortText, t } from "../../foundry/text";
import { answerStep } from "../../ledger/answer";
import { CardData, cardOf } from "../../ledger/card-model";
import { postCard, postWithEntry } from "../../ledger/post";
import { ownData } from "../actors/actor-model";
import { detailsOf } from "../items/details";
import { MAX_POINTS } from "../rules/tally";
import { spendDrama } from "./drama";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.award": (actor: Actor.Implementation, amount: number, message: ChatMessage.Implementation) => void;
    "smallFortune.askAward": (actor: Actor.Implementation, amount: number, message: ChatMessage.Implementation) => void;
  }
}

export interface Award {
  drama: unknown;
  reason?: string;
  label?: unknown;
  /** The id of the item that earned it, which then counts as having been in play. */
  item?: string;
}

/** What an item earns: progress on a Goal, a Trait that did harm, or anything else being unavailable when needed. */
export function awardFor(item: Item.Implementation): Award {
  const reason = { goal: "goal", trait: "harmfulTrait" }[String(item.type)] ?? "unavailable";
  const drama = item.type === "stuff" ? (detailsOf(item).level ?? 0) : 1;
  if (!drama) refuse("SF.Refusal.NothingEarned", { name: item.name });
  return { drama, reason, label: item.name.slice(0, 200), item: reason === "unavailable" ? "" : (item.id ?? "") };
}

const readAmount = (given: unknown, min: number): number =>
  parseInteger(given, "SF.Term.drama.name", min, MAX_POINTS) || refuse("SF.Refusal.Zero");

/** The GM gives Drama, or with a negative amount takes it. */
export async function giveAward(actor: Actor.Implementation, award: Award): Promise<ChatMessage.Stored> {
  requireGM();
  const { reason = "award", item } = award;
  const [data, drama, label] = [ownData(actor), readAmount(award.drama, -MAX_POINTS), shortText(award.label ?? "")];
  const card = { type: "drama", system: { actor: refTo(actor), reason, label } };
  const message = await postWithEntry(data, card, (state) => ({
    reason,
    label,
    drama: drama < 0 ? spendDrama(state, -drama) : drama,
    touched: item ? [item] : [],
  }));
  callHook("smallFortune.award", actor, drama, message);
  return message;
}

/** A player asks for Drama, on a card that waits for the GM. */
export async function askAward(actor: Actor.Implementation, award: Award): Promise<ChatMessage.Stored> {
  ownData(actor);
  const { reason = "award", item = "" } = award;
  const [offered, label] = [readAmount(award.drama, 1), shortText(award.label ?? "")];
  const system = { actor: refTo(actor), reason, label, offered, item };
  const message = await postCard({ type: "drama", actor, audience: ownersOf(actor), system });
  callHook("smallFortune.askAward", actor, offered, message);
  return message;
}

/** The ids of the requests made while no GM was online, by what they ask. */
const unheard = new Map<string, string>();

/** What an award button does: the GM gives, a player asks. Pressing again for want of a GM asks no second time. */
export async function giveOrAsk(actor: Actor.Implementation, award: Award): Promise<ChatMessage.Stored> {
  if (game.user.isGM) return giveAward(actor, award);
  const what = JSON.stringify([ownData(actor).parent.uuid, award]);
  const earlier = game.messages.get(unheard.get(what) ?? "");
  if (earlier && cardOf(earlier, CardData)?.pending) {
    notify(t("SF.Award.Asked"));
    return earlier;
  }
  const message = await askAward(actor, award);
  if (!game.users.activeGM) unheard.set(what, message.id);
  return message;
}

/** The GM grants a card's offer, at its own amount or another. 0 declines it. */
export async function settleOffer(card: CardData, amount?: unknown): Promise<void> {
  requireGM();
  const { actor, reason, label, item, drama: offered, step = "award" } = card.offer ?? refuse("SF.Refusal.NoOffer");
  const data = ownData(existingActor(actor));
  const drama = parseInteger(amount ?? offered, "SF.Term.drama.name", 0, MAX_POINTS);
  const entry = { reason, label, drama, touched: item && drama ? [item] : [] };
  const settled = await answerStep(card, data, step, () => entry);
  if (settled && drama) callHook("smallFortune.award", data.parent, drama, card.parent);
}
