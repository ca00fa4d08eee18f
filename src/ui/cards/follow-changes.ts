// Keeps cards and tokens in step with the actors and messages that they show.
import { forgetOwnedActors, unlinkedActors } from "../../foundry/actors";
import { report } from "../../foundry/text";
import { changedKeys } from "../../foundry/versions";
import { CardData, cardOf } from "../../ledger/card-model";
import { storedLedger } from "../../ledger/ledger-model";
import { keepReceipts } from "../../ledger/receipts";
import { causeOf } from "../../ledger/rules/entries";
import { fortuneData } from "../../small-fortune/actors/actor-model";
import { forgetReplies, RollCard } from "../../small-fortune/rolls/roll-card-model";
import { actorTopic, OWNED, refreshCards, RULES } from "./live";

/** A message matters to the cards that show it, and to the one it answers. */
const topicsOf = (message: ChatMessage.Implementation | undefined): string[] =>
  [message?.id, cardOf(message, RollCard)?.replyTo].flatMap((id) => id || []);

/** An entry matters to the card that caused it, unless it is only leaving the ledger for a receipt on that card. */
function entryTopics(actor: Actor.Implementation, id: string): string[] {
  const [message, entry] = [game.messages.get(causeOf(id)), storedLedger(actor)[id]];
  if (!entry && cardOf(message, CardData)?.isFolded(actor.uuid)) return [];
  const { reason, drama } = (entry ?? {}) as { reason?: string; drama?: number };
  // A start of play closes every card about the actor, and an NPC's rounds offer Fortune only while it has Drama.
  const stands = reason === "session" || ((drama || reason === "undo") && !actor.hasPlayerOwner);
  // A hit's card says what has become of its wound.
  const mended = fortuneData(actor)?.ledger[causeOf(id)]?.mends.map((mend) => causeOf(mend.id)) ?? [];
  return [...topicsOf(message), ...mended, ...(stands ? [actorTopic(actor.uuid)] : [])];
}

/** What cards read from an actor beside single entries; names they store. "==" is how v13 replaces a whole field. */
const STANDING = /^(?:ownership|track|quitsAt)$|^==/;

function actorChanged(actor: Actor.Implementation, changed: Actor.UpdateData): void {
  const system: { ledger?: object } = changed.system ?? {};
  const keys = changedKeys(system.ledger);
  // On v14 a field that is replaced whole, as with a new type, may show no keys.
  const replaced = [changed.system, system.ledger].some((part) => part && !Object.keys(part).length);
  const stands = replaced || Object.keys({ ...changed, ...system }).some((key) => STANDING.test(key));
  refreshCards([
    actor.uuid,
    ...keys.flatMap((key) => entryTopics(actor, key)),
    ...(stands ? [actorTopic(actor.uuid)] : []),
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
  keepReceipts(actors).catch(report);
}

export function followChanges(): void {
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, forgetReplies);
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
