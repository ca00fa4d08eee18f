import { audienceFor, chosenVisibility } from "../host/audience";
import { withoutSecrets } from "../host/html";
import { detailsOf } from "../models/items/facet";
import { ownActor } from "./guards";
import { postCard } from "./post";

export const mayPost = (item: Item.Implementation): boolean => item.isOwner && !item.actor?.pack;

/** Shows an item in chat, without its GM's notes or the secret blocks of its description. */
export function postItem(item: Item.Implementation): Promise<ChatMessage.Stored> {
  const actor = item.actor && ownActor(item.actor);
  const { level = null, specialties = [], description: whole = "" } = detailsOf(item);
  const description = withoutSecrets(whole).innerHTML;
  const system = { name: item.name, kind: item.type, img: item.img, level, specialties, description };
  return postCard({ type: "item", actor, audience: audienceFor(chosenVisibility()), system });
}
