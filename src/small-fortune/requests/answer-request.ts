import { ownActor } from "../../foundry/guards";
import { refuse } from "../../foundry/text";
import { cardOf } from "../../ledger/card-model";
import { answerVisibility, requireOpen } from "../../requests/answers";
import { opposeAs } from "../contests/oppose";
import { suggestedSkill } from "../rolls/choice";
import { RollCard } from "../rolls/roll-card-model";
import { startRoll, type RollOptions } from "../rolls/start-roll";
import { helpersOf } from "./help";
import type { RequestCard } from "./request-card-model";

/** Answers a request for one actor. The GM's Skill comes filled in, and the GM's dice are fixed. */
export async function answerRequest(
  card: RequestCard,
  given: Actor.Implementation,
  options: RollOptions = {},
): Promise<ChatMessage.Stored | null> {
  const actor = ownActor(given);
  const check = () => requireOpen(card, actor);
  const asked = check();
  if (card.opposes) {
    return opposeAs(cardOf(game.messages.get(card.opposes), RollCard) ?? refuse("SF.Refusal.CardGone"), actor, options);
  }
  const { skill, note } = suggestedSkill(actor, options.dice == null ? card.skill : "", card.note);
  return startRoll(
    actor,
    { skill, ...options, visibility: answerVisibility(card, asked) },
    {
      replyTo: card.replyKey,
      target: card.target,
      note,
      fixedVisibility: true,
      modifiers: [card.bonus, { name: "", dice: -asked.difficulty }],
      offeredHelp: () => helpersOf(card, asked.uuid),
      check,
    },
  );
}
