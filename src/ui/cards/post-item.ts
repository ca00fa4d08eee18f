import { audienceFor, chosenVisibility } from "../../foundry/audience";
import { ownActor } from "../../foundry/guards";
import { withoutSecrets } from "../../foundry/html";
import { postCard } from "../../ledger/post";
import type { ItemCard } from "./item-card-model";

export const mayPost = (item: Item.Implementation): boolean => item.isOwner && !item.actor?.pack;

/** Shows an item in chat, without its GM's notes or the secret blocks of its description. */
export function postItem(item: Item.Implementation): Promise<ChatMessage.Stored> {
  const actor = item.actor && ownActor(item.actor);
  const { level = null, specialties = [], description: whole = "" } = item.system as Partial<ItemCard>;
  const description = withoutSecrets(whole).innerHTML;
  const system = { name: item.name, kind: item.type, img: item.img, level, specialties, description };
  return postCard({ type: "item", actor, audience: audienceFor(chosenVisibility()), system });
}
