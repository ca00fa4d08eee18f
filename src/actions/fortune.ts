import { announce } from "../host/hooks";
import { refuse, whole } from "../host/text";
import type { FortuneActorData } from "../models/actors/fortune-actor";
import type { CardData } from "../models/cards/card";
import { fortuneStep, type RollCard } from "../models/cards/roll";
import { MAX_RANK } from "../rules/small-fortune/rank";
import type { Tally } from "../rules/small-fortune/tally";
import { answerStep } from "./answer";
import { spendDrama } from "./drama";
import { evidenceOf, reprove } from "./evidence";
import { livingActor, ownData, requireGM } from "./guards";
import { together } from "./insist";

declare module "../host/hooks" {
  interface FortuneHooks {
    "smallFortune.improveFortune": (actor: Actor.Implementation, message: ChatMessage.Implementation) => void;
    "smallFortune.correctRoll": (message: ChatMessage.Implementation) => void;
  }
}

const MAX_FORTUNE = 99;

/** Spends 1 Drama for one step of Fortune. The step is numbered, so two clicks on one button buy one. */
export async function buyFortune(card: CardData, data: FortuneActorData, step: string, label: string): Promise<void> {
  const drafter = (state: Tally) => ({ reason: "fortune", label, drama: spendDrama(state, 1) });
  if (await answerStep(card, data, step, drafter)) announce("smallFortune.improveFortune", data.parent, card.parent);
}

export async function improveFortune(card: RollCard, count = card.improvements.next): Promise<void> {
  if (!card.actor.uuid) refuse("SF.Refusal.WrongCard");
  const data = ownData(livingActor(card.actor));
  if (!card.parent.isContentVisible) refuse("SF.Refusal.Unseen");
  if (card.undone || card.isClosed(card.actor.uuid)) refuse("SF.Refusal.Closed");
  await buyFortune(card, data, fortuneStep(count), card.thrown.title);
}

/** The GM sets a roll's rank or Fortune. The dice stay as they fell, and the card says that it was corrected. */
export async function correctRoll(
  card: RollCard,
  { rank, fortune }: { rank?: unknown; fortune?: unknown },
): Promise<void> {
  requireGM();
  const correction: Partial<RollCard["correction"]> = {};
  if (rank !== undefined) correction.rank = whole(rank, "SF.Field.rank", 0, MAX_RANK) - card.rolled.rank;
  if (fortune !== undefined) {
    const uncorrected = card.result.fortune - card.correction.fortune;
    correction.fortune = whole(fortune, "SF.Field.fortune", -MAX_FORTUNE, MAX_FORTUNE) - uncorrected;
  }
  const stands = card.rolled.rank + (correction.rank ?? card.correction.rank);
  await together([
    () => card.parent.update({ system: { correction } }),
    ...reprove(card.actor.uuid, card.key(), ({ touched }, { items }) => {
      const skills = touched.filter((id) => items.get(id)?.type === "skill");
      return evidenceOf(card.thrown, skills, { rank: stands, blind: card.parent.blind, target: card.target });
    }),
  ]);
  announce("smallFortune.correctRoll", card.parent);
}
