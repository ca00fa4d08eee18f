// Nothing is relayed through a GM, but some things wait for one. A player who does those while none is online is told.
import { notify, t } from "../host/text";
import { fortuneData } from "../models/actors/fortune-actor";
import { actorAt, CardData, cardOf } from "../models/cards/card";
import { RollCard } from "../models/cards/roll";
import { D20ChangeCard } from "../models/fortunes-die/cards";
import { COMPLETE } from "../rules/small-fortune/damage";

const tellIf = (waits: unknown): void => void (waits && !game.users.activeGM && notify(t("SF.Card.NoGM")));

/** An award to grant, a challenge to one of the GM's actors, or a death to confirm. */
function needsGM(message: ChatMessage.Implementation): unknown {
  const opponent = actorAt(cardOf(message, RollCard)?.against.uuid ?? "");
  return (
    cardOf(message, CardData)?.offer ||
    (opponent && !opponent.hasPlayerOwner) ||
    cardOf(message, D20ChangeCard)?.outcomes.some(({ begun }) => begun.includes("dying"))
  );
}

export function tellOfAbsentGM(): void {
  Hooks.on("createChatMessage", (message, _options, userId) => tellIf(userId === game.user.id && needsGM(message)));
  Hooks.on("smallFortune.ready", () => tellIf(true));
  Hooks.on("smallFortune.takeHit", (actor, level) => {
    const wound = fortuneData(actor)?.tally.wounds.at(-1);
    tellIf(level && wound?.level === COMPLETE && !wound.confirmed);
  });
}
