import { audienceAbout, audienceFor, type Audience } from "../host/audience";
import { noteErrand, type Errands } from "../host/errands";
import { refuse } from "../host/text";
import { CardData, cardOf, actorAt } from "../models/cards/card";
import { keeperOf, type Keeper } from "../models/ledger";
import { stands } from "../rules/ledger";
import { commitNow, type Drafter } from "./commit";
import { finishCompanion, withCompanion, type Companion } from "./companion";
import { inTurn } from "./queue";

declare module "../host/errands" {
  interface Errands {
    card: { uuids: string[]; data: { _id: string } };
  }
}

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

const dataOf = ({ type, system, actor, audience, rolls = [], id }: NewCard) => ({
  _id: id ?? foundry.utils.randomID(),
  type,
  system,
  rolls,
  speaker: actor ? ChatMessage.getSpeaker({ actor: actor as Actor.Stored }) : { alias: game.user.name },
  ...(rolls.length ? { sound: CONFIG.sounds.dice } : {}),
  ...(audience ?? (actor ? audienceAbout(actor) : audienceFor("public"))),
});

const create = async (data: object): Promise<ChatMessage.Stored> =>
  (await ChatMessage.create(data as ChatMessage.CreateData, { keepId: true })) ?? refuse("SF.Refusal.NotSaved");

/** Puts a card in the chat. It stores no HTML: the card is drawn from `system` each time. */
export const postCard = (card: NewCard): Promise<ChatMessage.Stored> => create(dataOf(card));

export const deleteCard = async (id: string): Promise<unknown> => game.messages.get(id)?.delete();

const companionOf = ({ uuids, data }: Errands["card"]): Companion => ({
  make: () => create(data),
  unmake: () => deleteCard(data._id),
  note: () => noteErrand("card", { uuids, data }),
});

/** Posts a card while `enter` adds these actors' entries, under the card's id. Both happen or neither does. */
export async function postWithEntries(
  keepers: readonly Keeper[],
  card: NewCard,
  enter: (id: string) => Promise<unknown>,
): Promise<ChatMessage.Stored> {
  const data = dataOf({ ...card, system: { ...card.system, entered: true } });
  const uuids = keepers.map(({ parent }) => parent.uuid);
  await withCompanion(keepers, data._id, () => enter(data._id), companionOf({ uuids, data }));
  return game.messages.get(data._id) ?? refuse("SF.Refusal.CardGone");
}

/** `postWithEntries` for one actor. */
export function postWithEntry<Change extends object, State>(
  keeper: Keeper<Change, State>,
  card: NewCard,
  drafter: Drafter<Change, State>,
): Promise<ChatMessage.Stored> {
  const { parent: actor } = keeper;
  return inTurn(actor.uuid, () => {
    // What is refused from the start posts nothing.
    drafter(keeperOf(actor)?.tally as State);
    return postWithEntries([keeper], { actor, ...card }, (id) => commitNow(keeper, id, drafter));
  });
}

export function finishCard(errand: Errands["card"]): Promise<void> {
  const card = cardOf(game.messages.get(errand.data._id), CardData);
  const counts = (uuid: string) =>
    !!card?.answer(uuid) || stands(keeperOf(actorAt(uuid))?.ledger ?? {}, errand.data._id);
  return finishCompanion(companionOf(errand), !!card, errand.uuids.some(counts));
}
