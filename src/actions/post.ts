import { audienceAbout, audienceFor, type Audience } from "../host/audience";
import { refuse } from "../host/text";
import type { Keeper } from "../models/ledger";
import { commit, type Drafter } from "./commit";

export interface NewCard {
  type: string;
  system: Record<string, unknown>;
  /** Who speaks. By default it also decides who hears: see `audienceAbout`. */
  actor?: Actor.Implementation | null;
  audience?: Audience;
  rolls?: Roll[];
  /** For a card whose id must be known before it exists. */
  id?: string;
}

/** Puts a card in the chat. It stores no HTML: the card is drawn from `system` each time. */
export async function postCard({
  type,
  system,
  actor,
  audience,
  rolls = [],
  id,
}: NewCard): Promise<ChatMessage.Stored> {
  const data = {
    _id: id ?? foundry.utils.randomID(),
    type,
    system,
    rolls,
    speaker: actor ? ChatMessage.getSpeaker({ actor: actor as Actor.Stored }) : { alias: game.user.name },
    ...(rolls.length ? { sound: CONFIG.sounds.dice } : {}),
    ...(audience ?? (actor ? audienceAbout(actor) : audienceFor("public"))),
  };
  return (await ChatMessage.create(data as ChatMessage.CreateData, { keepId: true })) ?? refuse("SF.Refusal.NotSaved");
}

export const deleteCard = async (id: string): Promise<unknown> => game.messages.get(id)?.delete();

/** Posts a card together with its ledger entry, keyed by the card's id. Both happen or neither does. */
export async function postWithEntry<Change extends object, State>(
  keeper: Keeper<Change, State>,
  card: NewCard,
  drafter: Drafter<Change, State>,
): Promise<ChatMessage.Stored> {
  const id = card.id ?? foundry.utils.randomID();
  const system = { ...card.system, entered: true };
  const make = () => postCard({ actor: keeper.parent, ...card, system, id });
  await commit(keeper, id, drafter, { companion: { make, unmake: () => deleteCard(id) } });
  return game.messages.get(id) ?? refuse("SF.Refusal.CardGone");
}
