import { ownActor } from "../../foundry/guards";
import { itemCalled } from "../../foundry/items";
import { refuse } from "../../foundry/text";
import { startRoll, type RollOptions } from "../rolls/start-roll";
import { requireUnanswered, type RequestCard } from "./request-card-model";

/** Answers a request for one actor, once. The GM's difficulty and Skill come filled in; how to roll is the player's choice. */
export async function answerRequest(
  card: RequestCard,
  given: Actor.Implementation,
  options: RollOptions = {},
): Promise<ChatMessage.Stored | null> {
  const actor = ownActor(given);
  const { uuid, difficulty } =
    card.asked.find((one) => one.uuid === actor.uuid) ?? refuse("SF.Refusal.NotAsked", { name: actor.name });
  const check = () => requireUnanswered(card, uuid);
  check();

  const skill = options.dice == null ? itemCalled(actor, "skill", card.skill) : null;
  return startRoll(
    actor,
    { skill, difficulty, ...options, visibility: card.visibility },
    {
      replyTo: card.key(),
      target: card.target,
      note: card.note,
      fixedVisibility: true,
      leastDifficulty: game.user.isGM ? 0 : difficulty,
      check,
    },
  );
}
