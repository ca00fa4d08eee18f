import { audienceFor, chosenVisibility } from "../host/audience";
import { detailsOf } from "../models/items/facet";
import { ownActor } from "./guards";
import { postCard } from "./post";

/** Shows an item in chat, without its GM's notes or the secret blocks of its description. */
export function postItem(item: Item.Implementation): Promise<ChatMessage.Stored> {
  const actor = item.actor && ownActor(item.actor);
  const { level = null, specialties = [], description = "" } = detailsOf(item);
  const { body } = new DOMParser().parseFromString(description, "text/html");
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  const system = { name: item.name, kind: item.type, img: item.img, level, specialties, description: body.innerHTML };
  return postCard({ type: "item", actor, audience: audienceFor(chosenVisibility()), system });
}
