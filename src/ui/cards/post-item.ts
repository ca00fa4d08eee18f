import { audienceFor, chosenVisibility } from "../../foundry/audience";
import type { notesSchema, ValuesOf } from "../../foundry/fields";
import { ownActor } from "../../foundry/guards";
import { withItemValues, withoutSecrets } from "../../foundry/html";
import { t } from "../../foundry/text";
import { postCard, summary } from "../../ledger/post";

type PostedFields = ValuesOf<typeof notesSchema> & { level?: number; specialties?: string[] };

export const mayPost = (item: Item.Implementation): boolean => item.isOwner && !item.actor?.pack;

/** Shows an item in chat, without its GM's notes or the secret blocks of its description. */
export function postItem(item: Item.Implementation): Promise<ChatMessage.Stored> {
  const actor = item.actor && ownActor(item.actor);
  const {
    level = null,
    specialties = [],
    description,
    gmNotes: _private,
    ...details
  } = { ...item.system } as PostedFields;
  const system = {
    name: item.name,
    kind: item.type,
    img: item.img ?? "",
    level,
    specialties,
    description: withoutSecrets(withItemValues(description, item)).innerHTML,
    details,
  };
  const content = summary(t(`TYPES.Item.${item.type}`), item.name, level !== null && t("SF.Sheet.Level", { level }));
  return postCard({ type: "item", actor, audience: audienceFor(chosenVisibility()), system, content });
}
