// Nothing is relayed through a GM, but some things wait for one. A player who does those while none is online is told.
import { D20ChangeCard } from "../../fortunes-die/changes/change-card-model";
import { actorAt } from "../../foundry/actors";
import { notify, t } from "../../foundry/text";
import { CardData, cardOf } from "../../ledger/card-model";
import { fortuneData } from "../actors/actor-model";
import { RollCard } from "../rolls/roll-card-model";
import { COMPLETE } from "../rules/damage";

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
