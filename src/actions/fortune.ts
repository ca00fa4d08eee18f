import { announce } from "../host/hooks";
import { refuse, whole } from "../host/text";
import { fortuneData, type FortuneActorData } from "../models/actors/fortune-actor";
import { actorAt, type CardData } from "../models/cards/card";
import { fortuneStep, type RollCard } from "../models/cards/roll";
import { MAX_RANK } from "../rules/small-fortune/rank";
import type { Tally } from "../rules/small-fortune/tally";
import { answerStep } from "./answer";
import { spendDrama } from "./drama";
import { livingActor, ownData, requireGM } from "./guards";
import { together } from "./insist";
import { updateActors } from "./update-actors";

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
  const writes = [(): Promise<unknown> => card.parent.update({ system: { correction } })];

  // Development judges a roll by the rank that stands.
  const data = fortuneData(actorAt(card.actor.uuid));
  const entry = data?.ledger[card.key()];
  if (data && entry?.evidence.length && correction.rank !== undefined) {
    const corrected = card.rolled.rank + correction.rank;
    const ledger = {
      [card.key()]: { ...entry, evidence: entry.evidence.map((proof) => ({ ...proof, rank: corrected })) },
    };
    writes.push(() => updateActors([[data.parent, { system: { ledger } }]], { diff: false }));
  }
  await together(writes);
  announce("smallFortune.correctRoll", card.parent);
}
