import { idFrom } from "../../common/ids";
import { refTo } from "../../foundry/actors";
import { audienceFor } from "../../foundry/audience";
import { requireGM } from "../../foundry/guards";
import { refuse, t } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { postWithEntry, summary } from "../../ledger/post";
import { causeOf, isUndone } from "../../ledger/rules/entries";
import { actOn, fortuneData } from "../actors/actor-model";
import { allCharacters } from "../actors/party";
import { TwistCard } from "./twist-card";

declare module "../rules/record/entry" {
  interface ReasonFields {
    twist: "touched";
  }
}

const MAX_TEXT = 1000;

/**
 * The id of the twist for the roll with this key, and the name of its item once it is told. Every GM works out the same
 * id, and a twist that is undone makes way for the next.
 */
export function twistFor(key: string, attempt = 1): { id: string; told?: string } {
  const id = idFrom("twist", key, attempt);
  const ledger = allCharacters()
    .map((actor) => fortuneData(actor)?.ledger ?? {})
    .find((entries) => id in entries);
  const card = cardOf(game.messages.get(id), TwistCard);
  const undone = ledger ? isUndone(ledger, id) : card?.isUndone(card.actor.uuid);
  return undone ? twistFor(key, attempt + 1) : { id, told: ledger?.[id]?.label ?? card?.label };
}

/** Tells the table a twist, which counts as its item having been in play. */
export function tellTwist(key: string, actor: unknown, itemId: string, typed: string): Promise<void> {
  requireGM();
  return actOn(actor, async (data) => {
    const { name: label } = data.parent.items.get(itemId) ?? refuse("SF.Refusal.ItemGone");
    const note = typed.trim() || refuse("SF.Twist.Blank");
    if (note.length > MAX_TEXT) refuse("SF.Refusal.Long", { max: MAX_TEXT });
    const { id, told } = twistFor(key);
    if (told) return;
    const system = { actor: refTo(data.parent), label, note, replyTo: causeOf(key) };
    const content = summary(t("SF.Reason.twist"), note);
    await postWithEntry(
      data,
      { type: "twist", id, system, content, actor: null, audience: audienceFor("public") },
      { reason: "twist", label, touched: [itemId] },
    );
  });
}
