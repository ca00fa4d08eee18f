import { refTo } from "../../foundry/actors";
import type { Audience } from "../../foundry/audience";
import { withSchema } from "../../foundry/documents/data-model";
import { actorRefSchema, group, integer, text } from "../../foundry/fields";
import { t } from "../../foundry/text";
import { CardData } from "../../ledger/card-model";
import { postWithEntry, summary, type NewCard } from "../../ledger/post";
import type { FortuneActorData } from "../actors/actor-model";
import { pointEffects } from "../actors/entry-view";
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
  note: text(),
  drama: integer(),
  development: integer(),
  /** The Drama that the GM is offered, and the id of the item that earned it. */
  offered: integer(0, 0),
  item: text(),
});

/** Points that move without a roll: an award, a request for one, an invoked Connection, an advance. */
export class DramaCard extends withSchema(CardData, dramaSchema) {
  override get actors(): string[] {
    return [this.actor.uuid];
  }
}

/** The card that tells of an entry. */
export function dramaCardFor({ parent }: FortuneActorData, draft: Draft): NewCard & { type: "drama" } {
  const { label = "", note = "", offer, drama = 0, development = 0 }: Partial<FortuneEntry> = draft;
  const reason = (draft.reason === "asked" && offer?.reason) || draft.reason;
  const actor = refTo(parent);
  const content = summary(
    actor.name,
    t(`SF.Reason.${reason}`),
    label,
    note,
    ...pointEffects({ drama, development }).map((effect) => effect.text),
    offer && t("SF.Award.Waiting", { amount: offer.drama }),
  );
  const system = { actor, reason, label, note, drama, development, offered: offer?.drama, item: offer?.item };
  return { type: "drama", actor: parent, system, content };
}

/** Writes an entry, and posts its card. */
export const postDramaCard = (data: FortuneActorData, draft: Draft, audience?: Audience): Promise<ChatMessage.Stored> =>
  postWithEntry(data, { ...dramaCardFor(data, draft), audience }, draft);
