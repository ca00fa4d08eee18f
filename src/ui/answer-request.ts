import { retract } from "../actions/commit";
import { itemCalled, ownActor, ownData } from "../actions/guards";
import { deleteCard } from "../actions/post";
import { refuse } from "../host/text";
import { cardOf } from "../models/cards/card";
import type { RequestCard } from "../models/cards/request";
import { RollCard } from "../models/cards/roll";
import { startRoll, type RollOptions } from "./start-roll";

/** Answers a request for one actor, once. The GM's difficulty and Skill come filled in; how to roll is the player's choice. */
export async function answerRequest(
  card: RequestCard,
  given: Actor.Implementation,
  options: RollOptions = {},
): Promise<ChatMessage.Stored | null> {
  const actor = ownActor(given);
  const { name, uuid, difficulty } =
    card.asked.find((one) => one.uuid === actor.uuid) ?? refuse("SF.Refusal.NotAsked", { name: actor.name });
  const check = () => void (card.answers.has(uuid) && refuse("SF.Refusal.Answered", { name }));
  check();

  const skill = options.dice == null ? itemCalled(actor, "skill", card.skill) : null;
  const message = await startRoll(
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

  // If the owner and the GM answered at the same instant, the later roll is taken back.
  const mine = cardOf(message, RollCard);
  if (!mine || card.answers.get(uuid)?.key() === mine.key()) return message;
  await retract([ownData(actor)], mine.key(), () => deleteCard(mine.key()));
  return refuse("SF.Refusal.Answered", { name });
}
