import { refTo } from "../../foundry/actors";
import {
  audienceFor,
  chosenVisibility,
  mayEnterDice,
  readVisibility,
  type Audience,
  type Visibility,
} from "../../foundry/audience";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { shortText } from "../../foundry/text";
import { postCard, postWithEntry, summary, type NewCard } from "../../ledger/post";
import { actOn } from "../actors/actor-model";
import { rankName } from "../rank-names";
import { emptyChoice } from "../rules/rolls/plan";
import { resolveRoll } from "../rules/rolls/roll";
import { readDice, readDifficulty, readRank } from "./choice";
import { bonusModifier, readBonus } from "./modifiers";
import { checkedPlan, rollEntry, rollSummary, throwDice } from "./roll";

/** A roll with no actor: a dice count, or the GM's fixed rank. */
export interface Bare {
  dice?: unknown;
  rank?: unknown;
  difficulty?: unknown;
  bonus?: unknown;
  /** The rank that counts as success. */
  target?: unknown;
  name?: string;
  visibility?: Visibility;
}

interface BareSetup {
  replyTo?: string;
  audience?: Audience;
  /** The uuid of the actor in whose ledger the caller records it as an opposition. */
  keptBy?: string;
  /** The player's character whose roll it is, so that it can be improved and undone. Its sheet adds no dice. */
  actor?: Actor.Implementation;
}

export async function bareRoll(
  { dice, rank, difficulty = 0, bonus = 0, target = null, name = "", visibility = chosenVisibility() }: Bare,
  { replyTo, keptBy, actor, audience = audienceFor(readVisibility(visibility)) }: BareSetup = {},
): Promise<ChatMessage.Stored> {
  const title = shortText(name);
  const system = { replyTo, keptBy, target: target === null ? null : readRank(target), actor: actor && refTo(actor) };

  let message: ChatMessage.Stored;
  if (rank === undefined) {
    const choice = { ...emptyChoice(), dice: readDice(dice), difficulty: readDifficulty(difficulty) };
    const nobody = { rollItems: [], drama: 0, dice: null, bonusDice: 0, extraUse: 0 };
    const plan = { ...checkedPlan(nobody, choice, [bonusModifier(readBonus(bonus))]), title };
    const { roll, thrown } = await throwDice(plan, mayEnterDice(audience));
    const content = rollSummary(system.actor?.name ?? "", thrown, resolveRoll(thrown));
    const card: NewCard = { type: "roll", audience, rolls: [roll], content, system: { ...system, thrown } };
    message = await (actor
      ? actOn(actor, (data) =>
          postWithEntry(data, card, rollEntry(actor, plan, thrown, { audience, target: system.target })),
        )
      : postCard(card));
  } else {
    requireGM();
    const fixedRank = readRank(rank);
    const content = summary(title, rankName(fixedRank));
    message = await postCard({ type: "roll", audience, content, system: { ...system, fixedRank, thrown: { title } } });
  }
  callHook("smallFortune.roll", actor ?? null, message);
  return message;
}

export const BARE_OPTIONS = "name difficulty bonus target visibility";
