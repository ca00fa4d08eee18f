import { signed } from "../../common/numbers";
import { refTo } from "../../foundry/actors";
import type { Audience } from "../../foundry/audience";
import { withSchema } from "../../foundry/documents/data-model";
import { actorRefSchema, group, integer, text } from "../../foundry/fields";
import { plural, t } from "../../foundry/text";
import { CardData } from "../../ledger/card-model";
import { postWithEntry, summary } from "../../ledger/post";
import type { FortuneActorData } from "../actors/actor-model";
import type { Draft, FortuneEntry, Reason } from "../rules/record/entry";

declare module "../../ledger/card-model" {
  interface CardTypes {
    drama: DramaCard;
  }
}

const dramaSchema = () => ({
  actor: group(actorRefSchema()),
  reason: text<Reason>(),
  label: text(),
  /** The Drama that the GM is offered, and the id of the item that earned it. */
  offered: integer(0, 0),
  item: text(),
});

/** Points that move without a roll: an award, a request for one, an invoked Connection, lost Stuff. */
export class DramaCard extends withSchema(CardData, dramaSchema) {
  override get actors(): string[] {
    return [this.actor.uuid];
  }
}

/** Writes an entry, and posts the card that tells of it. */
export function postDramaCard(data: FortuneActorData, draft: Draft, audience?: Audience): Promise<ChatMessage.Stored> {
  const { label = "", offer, drama, development }: Partial<FortuneEntry> = draft;
  const reason = offer?.reason ?? draft.reason;
  const actor = refTo(data.parent);
  const content = summary(
    actor.name,
    t(`SF.Reason.${reason}`),
    label,
    drama && plural("SF.Count.drama", drama, { count: signed(drama) }),
    development && plural("SF.Count.development", development, { count: signed(development) }),
    offer && t("SF.Award.Waiting", { amount: offer.drama }),
  );
  const system = { actor, reason, label, offered: offer?.drama, item: offer?.item };
  return postWithEntry(data, { type: "drama", system, content, audience }, draft);
}
