// Nothing is relayed through a GM, but some things wait for one. A player who does those while none is online is told.
import { actorAt } from "../../foundry/actors";
import { tellIfNoGM } from "../../foundry/guards";
import { CardData, cardOf } from "../../ledger/card-model";
import { fortuneData } from "../actors/actor-model";
import { RollCard } from "../rolls/roll-card-model";
import { COMPLETE } from "../rules/damage";
import type { FortuneEntry } from "../rules/record/entry";

/** An award to grant, or a challenge to one of the GM's actors. */
function needsGM(message: ChatMessage.Implementation): unknown {
  const opponent = actorAt(cardOf(message, RollCard)?.against.uuid ?? "");
  const card = cardOf(message, CardData);
  const offers = card?.actors.some((uuid) => card.entry<FortuneEntry>(uuid)?.offer);
  return offers || (opponent && !opponent.hasPlayerOwner);
}

export function tellOfAbsentGM(): void {
  Hooks.on("createChatMessage", (message, _options, userId) => tellIfNoGM(userId === game.user.id && needsGM(message)));
  Hooks.on("smallFortune.ready", () => tellIfNoGM(true));
  Hooks.on("smallFortune.takeHit", (actor, level) => {
    const wound = fortuneData(actor)?.tally.wounds.at(-1);
    tellIfNoGM(level && wound?.level === COMPLETE && !wound.confirmed);
  });
}
