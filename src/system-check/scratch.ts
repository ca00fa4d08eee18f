// The documents that a System check makes for itself.
import { ITEM_TYPES as D20_ITEM_TYPES } from "../fortunes-die/items/edit-item";
import { audienceFor } from "../foundry/audience";
import { checkerOf, scratchMark } from "../foundry/documents/scratch-mark";
import { refuse, t } from "../foundry/text";
import { ownData } from "../small-fortune/actors/actor-model";

/** Whether a message is about scratch actors and no others. */
function isAboutScratch({ _source: { content, system, speaker } }: ChatMessage.Implementation): boolean {
  const named = [...JSON.stringify([content, system]).matchAll(/Actor\.(\w{16})/g)].map(([, id]) => id);
  return (named.length ? named : [speaker.actor]).every((id) => checkerOf(game.actors.get(id ?? "")));
}

// The checks call the real actions, some of which post in public. This stays on, as a check may outlast its run.
Hooks.on("preCreateChatMessage", (message, _data, options) => {
  if (checkerOf(message) || !isAboutScratch(message)) return;
  const _id = message.id ?? foundry.utils.randomID();
  message.updateSource({ _id, ...scratchMark(_id), ...audienceFor("self"), sound: null } as ChatMessage.UpdateData);
  options.keepId = true;
});

// A new shared actor is given to every player, which a scratch one must not be.
Hooks.on("preCreateActor", (actor) => {
  if (checkerOf(actor)) actor.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE } });
});

interface DocumentClass<Made> {
  create(data: never, options: { keepId: boolean }): Promise<Made | undefined>;
}

export async function createScratch<Made>(documentClass: object, data: object): Promise<Made> {
  const { _id = foundry.utils.randomID() } = data as { _id?: string };
  const marked = { name: t("SF.Check.Title"), ownership: { default: 0 }, ...data, _id, ...scratchMark(_id) };
  return (
    (await (documentClass as DocumentClass<Made>).create(marked as never, { keepId: true })) ??
    refuse("SF.Refusal.NotSaved")
  );
}

/** The subtypes that the manifest declares. */
export const typesOf = (kind: "Actor" | "Item" | "ChatMessage"): string[] =>
  Object.keys((game.system.documentTypes as Record<string, object>)[kind] ?? {});

export const isD20Item = (type: string): boolean => D20_ITEM_TYPES.some((each) => each === type);

/** An actor with one item, named by its type, of each type that it can hold. */
export function makeActor(type: string, system: object = {}): Promise<Actor.Stored> {
  const held = typesOf("Item").filter((item) => type !== "object" && isD20Item(item) === (type === "d20"));
  return createScratch(Actor.implementation, { type, system, items: held.map((item) => ({ type: item, name: item })) });
}

export const itemOf = (actor: Actor.Implementation, type: string): Item.Implementation =>
  actor.items.getName(type) ?? refuse("SF.Refusal.NotSaved");

/** An unlinked token on a scene of its own, which is neither active nor in the navigation. */
export async function makeToken(base: Actor.Stored, delta?: object) {
  const tokens = [{ ...(await base.getTokenDocument()).toObject(), actorLink: false, ...(delta && { delta }) }];
  const scene = await createScratch<Scene.Stored>(Scene.implementation, { active: false, navigation: false, tokens });
  const [token] = scene.tokens.contents;
  return token?.actor ? { scene, token, actor: token.actor } : refuse("SF.Refusal.NotSaved");
}

/** A document as the server has it, built anew as when a world loads. */
export async function fromServer<Stored extends { id: string }>({
  id,
  constructor: documentClass,
}: Stored): Promise<Stored> {
  const database: { get(documentClass: object, operation: object): Promise<Stored[]> } = Reflect.get(
    documentClass,
    "database",
  );
  const found = await database.get(documentClass, { query: { _id: id } });
  return found.find((document) => document.id === id) ?? refuse("SF.Refusal.NotSaved");
}

export const woundsOf = (actor: Actor.Implementation): number[] => ownData(actor).wounds.map(({ level }) => level);
