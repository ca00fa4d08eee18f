import { publicName } from "../foundry/actors";
import { audienceAbout, audienceFor, type Audience } from "../foundry/audience";
import type { Stored } from "../foundry/documents/data-model";
import type { DeepPartial } from "../foundry/fields";
import { plainTextToHTML } from "../foundry/html";
import { refuse } from "../foundry/text";
import type { CardTypes } from "./card-model";
import type { LedgerModel } from "./ledger-model";
import { addEntry, undoEntries, writeLedgers } from "./write";

/** A card to post. Its `system` is checked against the schema of its `type`. */
export type NewCard = {
  [Type in keyof CardTypes]: {
    type: Type;
    system: DeepPartial<Stored<CardTypes[Type]>>;
    /** One line of plain text for Export Chat Log and for modules. Everyone who gets the card can read it. */
    content: string;
    /** Who speaks. By default it also decides who gets the card: see `audienceAbout`. */
    actor?: Actor.Implementation | null;
    audience?: Audience;
    rolls?: Roll[];
    /** For a card whose id must be known before it exists. */
    id?: string;
  };
}[keyof CardTypes];

/** Plain text as the `content` of its message. */
export const contentHTML = (text: string): string => `<p>${plainTextToHTML(text)}</p>`;

/** Joins the parts of a card's text, leaving out those that are empty. */
export const summary = (...parts: (string | false | 0 | null | undefined)[]): string =>
  parts.filter(Boolean).join(" · ");

const speakerFor = (actor: Actor.Implementation) => ({
  ...ChatMessage.getSpeaker({ actor: actor as Actor.Stored }),
  alias: publicName(actor),
});

/** Puts a card in the chat. On screen it is drawn from `system` each time. */
export async function postCard({
  type,
  system,
  content,
  actor,
  audience,
  rolls = [],
  id,
}: NewCard): Promise<ChatMessage.Stored> {
  const data: object = {
    _id: id ?? foundry.utils.randomID(),
    type,
    system,
    content: contentHTML(content),
    rolls,
    speaker: actor ? speakerFor(actor) : { alias: game.user.name },
    ...(rolls.length ? { sound: CONFIG.sounds.dice } : {}),
    ...(audience ?? (actor ? audienceAbout(actor) : audienceFor("public"))),
  };
  return (await ChatMessage.create(data as ChatMessage.CreateData, { keepId: true })) ?? refuse("SF.Refusal.NotSaved");
}

/**
 * Posts the card for entries that have just been written under its id. If it is refused they are undone; if the
 * connection is lost first, they show in History and can be undone there.
 */
export async function postAfterEntries(
  models: readonly LedgerModel[],
  card: NewCard & { id: string },
): Promise<ChatMessage.Stored> {
  try {
    return await postCard({ ...card, system: { ...card.system, entered: true } } as NewCard);
  } catch (error) {
    // Another tab or GM may have posted the same card.
    const posted = game.messages.get(card.id);
    if (posted) return posted;
    await writeLedgers(models.map((model) => [model, { entries: undoEntries([card.id]) }])).catch(() =>
      refuse("SF.Refusal.HalfDone"),
    );
    throw error;
  }
}

/** Writes an entry and then its card. The entry is as private as the card's `audience`, if that is given. */
export async function postWithEntry<Draft>(
  model: LedgerModel<Draft>,
  card: NewCard,
  draft: NoInfer<Draft>,
): Promise<ChatMessage.Stored> {
  const { id = foundry.utils.randomID() } = card;
  await addEntry(model, id, { ...card.audience, ...draft });
  return postAfterEntries([model], { actor: model.parent, ...card, id });
}
