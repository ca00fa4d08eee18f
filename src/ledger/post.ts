import { actorAt } from "../foundry/actors";
import { audienceAbout, audienceFor, type Audience } from "../foundry/audience";
import { enqueue } from "../foundry/queue";
import { refuse } from "../foundry/text";
import { CardData, cardOf } from "./card-model";
import { commitNow, type Drafter } from "./commit";
import { finishCompanion, withCompanion, type Companion } from "./companion";
import { noteErrand, type Errands } from "./errands";
import { ledgerModelOf, type LedgerModel } from "./ledger-model";
import { isActive } from "./rules/entries";

declare module "./errands" {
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
  models: readonly LedgerModel[],
  card: NewCard,
  enter: (id: string) => Promise<unknown>,
): Promise<ChatMessage.Stored> {
  const data = dataOf({ ...card, system: { ...card.system, entered: true } });
  const uuids = models.map(({ parent }) => parent.uuid);
  await withCompanion(models, data._id, () => enter(data._id), companionOf({ uuids, data }));
  return game.messages.get(data._id) ?? refuse("SF.Refusal.CardGone");
}

/** `postWithEntries` for one actor. */
export function postWithEntry<Change extends object, State>(
  model: LedgerModel<Change, State>,
  card: NewCard,
  drafter: Drafter<Change, State>,
): Promise<ChatMessage.Stored> {
  const { parent: actor } = model;
  return enqueue(actor.uuid, () => {
    // What is refused from the start posts nothing.
    drafter(ledgerModelOf(actor)?.tally as State);
    return postWithEntries([model], { actor, ...card }, (id) => commitNow(model, id, drafter));
  });
}

export function finishCard(errand: Errands["card"]): Promise<void> {
  const card = cardOf(game.messages.get(errand.data._id), CardData);
  const counts = (uuid: string) =>
    !!card?.answer(uuid) || isActive(ledgerModelOf(actorAt(uuid))?.ledger ?? {}, errand.data._id);
  return finishCompanion(companionOf(errand), !!card, errand.uuids.some(counts));
}
