// Keeps cards and tokens in step with the actors and messages that they show.
import { report } from "../host/text";
import { cardOf } from "../models/cards/card";
import { RollCard } from "../models/cards/roll";
import { causeOf } from "../rules/ledger";
import { refreshCards, standingOf } from "../ui/cards/live";

/** A message matters to the cards that show it, and to the one it answers. */
const topicsOf = (message: ChatMessage.Implementation | undefined): string[] =>
  [message?.id, cardOf(message, RollCard)?.replyTo].flatMap((id) => id || []);

function actorChanged(actor: Actor.Implementation, changed: Actor.UpdateData): void {
  const { ledger = {} } = (changed.system ?? {}) as { ledger?: object };
  const causes = Object.keys(ledger).map((key) => causeOf(key.replace("-=", "")));
  refreshCards([
    actor.uuid,
    ...causes.flatMap((id) => topicsOf(game.messages.get(id))),
    ...("ownership" in changed || !causes.length ? [standingOf(actor.uuid)] : []),
  ]);
  for (const token of actor.getActiveTokens()) token.renderFlags.set({ redrawEffects: true });
}

/** The cards about deleted actors keep how they ended. The client that deleted them writes that down. */
function actorsDeleted(actors: Actor.Implementation[], userId: string): void {
  refreshCards(actors.map(({ uuid }) => standingOf(uuid)));
  if (userId !== game.user.id || !actors.length) return;
  import("../actions/receipts").then(({ keepReceipts }) => keepReceipts(actors)).catch(report);
}

const ownActors = (tokens: Iterable<TokenDocument.Implementation>): Actor.Implementation[] =>
  [...tokens].flatMap(({ actorLink, actor }) => (!actorLink && actor ? [actor] : []));

export function followChanges(): void {
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const) {
    Hooks.on(hook, (message: ChatMessage.Implementation) => refreshCards(topicsOf(message)));
  }
  Hooks.on("updateActor", actorChanged);
  Hooks.on("deleteActor", (actor, _options, userId) => actorsDeleted([actor], userId));
  Hooks.on("deleteToken", (token, _options, userId) => actorsDeleted(ownActors([token]), userId));
  Hooks.on("deleteScene", (scene, _options, userId) => actorsDeleted(ownActors(scene.tokens), userId));
}

/** Redraws what shows a rule setting. */
export function settingsChanged(): void {
  refreshCards(game.actors.map(({ uuid }) => uuid));
  for (const app of foundry.applications.instances.values()) {
    if (app.rendered && app.element.classList.contains("small-fortune")) void app.render();
  }
}
