import {
  audienceFor,
  chosenVisibility,
  mayEnterDice,
  readVisibility,
  type Audience,
  type Visibility,
} from "../../foundry/audience";
import type { Stored } from "../../foundry/documents/data-model";
import type { DeepPartial } from "../../foundry/fields";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { shortText } from "../../foundry/text";
import { postCard, summary } from "../../ledger/post";
import { rankName } from "../rank-names";
import { emptyChoice } from "../rules/rolls/plan";
import { resolveRoll } from "../rules/rolls/roll";
import { readDice, readDifficulty, readRank } from "./choice";
import { checkedPlan, rollSummary, throwDice } from "./roll";
import type { RollCard } from "./roll-card-model";

/** A roll with no actor: a dice count, or the GM's fixed rank. */
export interface Bare {
  dice?: unknown;
  rank?: unknown;
  difficulty?: unknown;
  /** The rank that counts as success. */
  target?: unknown;
  name?: string;
  visibility?: Visibility;
}

export async function bareRoll(
  { dice, rank, difficulty = 0, target = null, name = "", visibility = chosenVisibility() }: Bare,
  { replyTo, audience = audienceFor(readVisibility(visibility)) }: { replyTo?: string; audience?: Audience } = {},
): Promise<ChatMessage.Stored> {
  const title = shortText(name);
  const goal = target === null ? null : readRank(target);
  const post = (system: DeepPartial<Stored<RollCard>>, content: string, rolls: Roll[] = []) =>
    postCard({ type: "roll", audience, rolls, content, system: { replyTo, target: goal, ...system } });

  let message: ChatMessage.Stored;
  if (rank === undefined) {
    const choice = { ...emptyChoice(), dice: readDice(dice), difficulty: readDifficulty(difficulty) };
    const plan = checkedPlan({ rollItems: [], drama: 0, dice: null, bonusDice: 0, extraUse: 0 }, choice);
    const { roll, thrown } = await throwDice({ ...plan, title }, mayEnterDice(audience));
    message = await post({ thrown }, rollSummary("", thrown, resolveRoll(thrown)), [roll]);
  } else {
    requireGM();
    message = await post({ fixedRank: readRank(rank), thrown: { title } }, summary(title, rankName(readRank(rank))));
  }
  callHook("smallFortune.roll", null, message);
  return message;
}

export const BARE_OPTIONS = "name difficulty target visibility";
