// Whether an Involuntary Feat applies is asked on the first roll with each Skill, and remembered on the Feat.
import type { FortuneActorData } from "../actors/actor-model";
import { detailsOf } from "../items/details";
import { actsAlone, involuntarySpend, type Choice, type Plan } from "../rules/rolls/plan";

const UNSKILLED = "unskilled";

/** The Involuntary Feats that could fire, each with the answer for this Skill; undefined if it has not been asked. */
export const involuntaryFeats = (data: FortuneActorData, skill: string, roller = data.roller()) =>
  involuntarySpend(roller).map((claim) => {
    const feat = data.parent.items.get(claim.item);
    return { claim, applies: feat && detailsOf(feat).firesWith?.[skill || UNSKILLED] };
  });

/**
 * Ticks the Involuntary Feats as they are remembered for the choice's Skill, and those not yet asked about too.
 * `roller` is what is left to pay with.
 */
export function tickInvoluntary(
  data: FortuneActorData,
  choice: Choice,
  leftAlone: readonly string[],
  roller = data.roller(),
): void {
  const isOpen = ({ item }: { item: string }) =>
    !leftAlone.includes(item) && roller.rollItems.some(({ id, involuntary }) => id === item && involuntary);
  const firing = involuntaryFeats(data, choice.skill, roller).flatMap(({ claim, applies = true }) =>
    applies ? claim : [],
  );
  choice.spend = [...firing.filter(isOpen), ...choice.spend.filter((claim) => !isOpen(claim))];
}

/** The updates that remember which Involuntary Feats a plan uses. Stuff that acts alone says nothing of them. */
export function involuntaryAnswers(data: FortuneActorData, { skill }: Choice, plan: Plan): Item.UpdateData[] {
  if (actsAlone(plan)) return [];
  return involuntaryFeats(data, skill).flatMap(({ claim, applies }) => {
    const isUsed = plan.payments.some(({ item }) => item === claim.item);
    return applies === isUsed ? [] : [{ _id: claim.item, system: { firesWith: { [skill || UNSKILLED]: isUsed } } }];
  });
}
