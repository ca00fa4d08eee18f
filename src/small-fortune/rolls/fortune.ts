import { existingActor, requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { writeAll } from "../../foundry/retry";
import { parseInteger, refuse } from "../../foundry/text";
import { answerStep } from "../../ledger/answer";
import type { CardData } from "../../ledger/card-model";
import { ownData, type FortuneActorData } from "../actors/actor-model";
import { evidenceOf, updateEvidence } from "../development/evidence";
import { spendDrama } from "../drama/drama";
import { MAX_RANK } from "../rules/rolls/rank";
import type { Tally } from "../rules/tally";
import { fortuneStep, type RollCard } from "./roll-card-model";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.improveFortune": (actor: Actor.Implementation, message: ChatMessage.Implementation) => void;
    "smallFortune.correctRoll": (message: ChatMessage.Implementation) => void;
  }
}

const MAX_FORTUNE = 99;

/** Spends 1 Drama for one step of Fortune. The step is numbered, so two clicks on one button buy one. */
export async function buyFortune(card: CardData, data: FortuneActorData, step: string, label: string): Promise<void> {
  const drafter = (state: Tally) => ({ reason: "fortune", label, drama: spendDrama(state, 1) });
  if (await answerStep(card, data, step, drafter)) callHook("smallFortune.improveFortune", data.parent, card.parent);
}

export async function improveFortune(card: RollCard, count = card.improvements.next): Promise<void> {
  if (!card.actor.uuid) refuse("SF.Refusal.WrongCard");
  const data = ownData(existingActor(card.actor));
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
  if (rank !== undefined) correction.rank = parseInteger(rank, "SF.Field.rank", 0, MAX_RANK) - card.rolled.rank;
  if (fortune !== undefined) {
    const uncorrected = card.result.fortune - card.correction.fortune;
    correction.fortune = parseInteger(fortune, "SF.Field.fortune", -MAX_FORTUNE, MAX_FORTUNE) - uncorrected;
  }
  const stands = card.rolled.rank + (correction.rank ?? card.correction.rank);
  await writeAll([
    () => card.parent.update({ system: { correction } }),
    ...updateEvidence(card.actor.uuid, card.key(), ({ touched }, { items }) => {
      const skills = touched.filter((id) => items.get(id)?.type === "skill");
      return evidenceOf(card.thrown, skills, { rank: stands, blind: card.parent.blind, target: card.target });
    }),
  ]);
  callHook("smallFortune.correctRoll", card.parent);
}
