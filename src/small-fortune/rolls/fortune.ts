import { audienceOf, type Audience } from "../../foundry/audience";
import { existingActor, ownActor, requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { enqueue } from "../../foundry/queue";
import { parseInteger, refuse } from "../../foundry/text";
import { cardOf, type CardData } from "../../ledger/card-model";
import { contentHTML } from "../../ledger/post";
import { addEntry } from "../../ledger/write";
import { actOn } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import { correctCopies } from "../contests/copies";
import { correctRecordedRoll } from "../development/evidence";
import { spendDrama } from "../drama/drama";
import { fortuneSteps } from "../rules/record/rolls";
import { MAX_RANK } from "../rules/rolls/rank";
import { rollSummary } from "./roll";
import { RollCard } from "./roll-card-model";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.improveFortune": (actor: Actor.Implementation, message: ChatMessage.Implementation) => void;
    "smallFortune.correctRoll": (message: ChatMessage.Implementation) => void;
  }
}

const MAX_FORTUNE = 99;

/** Buys one step of Fortune for the roll at a key. The step is numbered, so two tabs that buy at once buy one. */
export function buyFortune(
  card: CardData,
  actor: Actor.Implementation,
  key: string,
  label: string,
  audience: Audience | null,
): Promise<void> {
  return actOn(actor, async (data) => {
    const drama = spendDrama(data.tally, houseRules().dramaPrices.fortune);
    const bought = await addEntry(data, fortuneSteps(data.ledger, key).next, {
      reason: "fortune",
      label,
      drama,
      ...audience,
    });
    if (bought) callHook("smallFortune.improveFortune", actor, card.parent);
  });
}

export async function improveFortune(card: RollCard): Promise<void> {
  if (!card.actor.uuid) refuse("SF.Refusal.WrongCard");
  const actor = ownActor(existingActor(card.actor));
  if (!card.parent.isContentVisible) refuse("SF.Refusal.Unseen");
  if (!game.messages.has(card.key())) refuse("SF.Refusal.CardGone");
  if (card.undone || card.isClosed(actor.uuid)) refuse("SF.Refusal.Closed");
  await buyFortune(card, actor, card.key(), card.thrown.title, audienceOf(card.parent));
}

type Correction = { rank?: unknown; fortune?: unknown };

/** The GM sets a roll's rank or Fortune. The dice stay as they fell, and the card says that it was corrected. */
export function correctRoll({ parent }: RollCard, given: Correction): Promise<void> {
  requireGM();
  return enqueue(parent.uuid, () => saveCorrection(cardOf(parent, RollCard) ?? refuse("SF.Refusal.CardGone"), given));
}

async function saveCorrection(card: RollCard, { rank, fortune }: Correction): Promise<void> {
  const correction: Partial<RollCard["correction"]> = {};
  if (rank !== undefined) correction.rank = parseInteger(rank, "SF.Field.rank", 0, MAX_RANK) - card.rolled.rank;
  if (fortune !== undefined) {
    const uncorrected = card.result.fortune - card.correction.fortune;
    correction.fortune = parseInteger(fortune, "SF.Field.fortune", -MAX_FORTUNE, MAX_FORTUNE) - uncorrected;
  }
  const { rank: addedRank, fortune: addedFortune } = { ...card.correction, ...correction };
  const result = { ...card.rolled, rank: card.rolled.rank + addedRank, fortune: card.rolled.fortune + addedFortune };
  await correctRecordedRoll(card.actor.uuid, card.key(), card.thrown, result);
  await correctCopies(card.key(), result);
  const content = contentHTML(rollSummary(card.actor.name, card.thrown, result, card.note));
  await card.parent.update({ content, system: { correction } });
  callHook("smallFortune.correctRoll", card.parent);
}
