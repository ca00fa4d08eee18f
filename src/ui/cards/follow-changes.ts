// Keeps cards and tokens in step with the actors and messages that they show.
import { forgetOwnedActors, unlinkedActors } from "../../foundry/actors";
import { changedKeys } from "../../foundry/versions";
import { CardData, cardOf } from "../../ledger/card-model";
import { changedEntries, ledgerModelOf } from "../../ledger/ledger-model";
import { receiptUpdates, saveReceipts } from "../../ledger/receipts";
import { causeOf, type Entry } from "../../ledger/rules/entries";
import { actorTopic, OWNED, refreshCards, RULES } from "./live";

/** A message matters to the cards that show it, and to the one it answers. */
const topicsOf = (message: ChatMessage.Implementation | undefined): string[] =>
  [message?.id, cardOf(message, CardData)?.repliesTo].flatMap((id) => id || []);

/** An entry matters to the card that it belongs to, and to the card that that one answers. */
function entryTopics(actor: Actor.Implementation, key: string): string[] {
  const { ledger = {} } = ledgerModelOf(actor) ?? {};
  // For an undo, it is the cancelled entry that tells what has changed.
  const entry: (Entry & { drama?: number }) | undefined = ledger[key.replace(/-undo$/, "")];
  // A start of play closes the actor's cards, and an NPC's rounds offer Fortune while it has Drama.
  const affectsAllCards = entry?.reason === "session" || (entry?.drama && !actor.hasPlayerOwner);
  const { replyTo } = (ledger[causeOf(key)] ?? {}) as { replyTo?: string };
  return [
    causeOf(key),
    ...(replyTo ? [replyTo] : []),
    ...topicsOf(game.messages.get(causeOf(key))),
    ...(affectsAllCards ? [actorTopic(actor.uuid)] : []),
  ];
}

/** The fields of an actor that cards read, beside its entries. "==" is how v13 replaces a whole field. */
const READ_BY_CARDS = /^(?:ownership|track|quitsAt)$|^==/;

function actorChanged(actor: Actor.Implementation, changed: Actor.UpdateData): void {
  const system: { ledger?: object } = changed.system ?? {};
  const keys = changedKeys(changedEntries(changed));
  // On v14 a field that is replaced whole, as with a new type, may show no keys.
  const replaced = [changed.system, system.ledger].some((part) => part && !Object.keys(part).length);
  const affectsAllCards = replaced || Object.keys({ ...changed, ...system }).some((key) => READ_BY_CARDS.test(key));
  refreshCards([
    actor.uuid,
    ...keys.flatMap((key) => entryTopics(actor, key)),
    ...(affectsAllCards ? [actorTopic(actor.uuid)] : []),
    ...("ownership" in changed && !game.user.isGM ? [OWNED] : []),
  ]);
  for (const token of actor.getActiveTokens()) token.renderFlags.set({ redrawEffects: true });
}

const actorsCameOrWent = (actors: Actor.Implementation[]): void =>
  refreshCards(
    actors.flatMap(({ uuid, isOwner }) => [actorTopic(uuid), ...(isOwner && !game.user.isGM ? [OWNED] : [])]),
  );

/** The cards about deleted actors keep how they ended. The client that deleted them writes that down. */
function actorsDeleted(actors: Actor.Implementation[], userId: string): void {
  actorsCameOrWent(actors);
  if (userId !== game.user.id || !actors.length) return;
  void saveReceipts(receiptUpdates(actors.map((actor) => [actor, ledgerModelOf(actor)?.ledger ?? {}])));
}

export function followChanges(): void {
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage.Implementation) => refreshCards(topicsOf(message)));
  }
  for (const hook of ["createActor", "updateActor", "deleteActor"] as const) Hooks.on(hook, forgetOwnedActors);
  Hooks.on("updateActor", actorChanged);
  // A hit can wait on Stuff, which has a track of its own.
  for (const hook of ["updateItem", "deleteItem"] as const) {
    Hooks.on(
      hook,
      ({ type, actor }: Item.Implementation) => void (type === "stuff" && actor && refreshCards([actor.uuid])),
    );
  }
  Hooks.on("createActor", (actor) => actorsCameOrWent([actor]));
  // A token's own actor comes and goes as it is unlinked and linked, or its deletion is undone.
  const tokenChanged = ({ uuid, actorId }: TokenDocument.Implementation) =>
    refreshCards([actorTopic(`${uuid}.Actor.${actorId}`)]);
  Hooks.on("createToken", tokenChanged);
  Hooks.on("updateToken", (token, change) => void ("actorLink" in change && tokenChanged(token)));
  Hooks.on("deleteActor", (actor, _options, userId) => actorsDeleted([actor], userId));
  Hooks.on("deleteToken", (token, _options, userId) => actorsDeleted(unlinkedActors([token]), userId));
  Hooks.on("deleteScene", (scene, _options, userId) => actorsDeleted(unlinkedActors(scene.tokens), userId));
}

/** Redraws what shows a rule setting. */
export function settingsChanged(): void {
  refreshCards([RULES]);
  for (const app of foundry.applications.instances.values()) {
    if (app.rendered && app.element.classList.contains("small-fortune")) void app.render();
  }
}
