// The Skill that an actor fights with. It is asked once, and remembered on the actor.
import { plural, t } from "../../../foundry/text";
import { fortuneData, type FortuneActorData } from "../../actors/actor-model";
import { NpcData } from "../../actors/npc-model";
import { emptyChoice, planRoll } from "../../rules/rolls/plan";

/** The answer "with no Skill". */
const NONE = "none";

/** All but objects have a place for the answer. */
const mayFight = (data: FortuneActorData): data is FortuneActorData & { usualSkill: string } => "usualSkill" in data;
const answerOf = (data: FortuneActorData): string => (mayFight(data) ? data.usualSkill : "");
const skillsOf = (data: FortuneActorData) => data.roller().rollItems.filter(({ type }) => type === "skill");
const poolWith = (data: FortuneActorData, skill: string) => planRoll(data.roller(), { ...emptyChoice(), skill }).pool;

/** An NPC with no Skills leaves nothing to ask. */
export const hasChosenSkill = (data: FortuneActorData): boolean =>
  answerOf(data) === NONE ||
  data.parent.items.has(answerOf(data)) ||
  (data instanceof NpcData && !skillsOf(data).length);

/** The Skill's id, or blank for none. Until the GM answers, an NPC uses its only Skill if that gives it more dice. */
export function fightingSkill(data: FortuneActorData): string {
  if (hasChosenSkill(data)) return data.parent.items.has(answerOf(data)) ? answerOf(data) : "";
  const [only, another] = data instanceof NpcData ? skillsOf(data) : [];
  return only && !another && poolWith(data, only.id) > poolWith(data, "") ? only.id : "";
}

/** What an actor could fight with, each with the dice that it rolls. */
export function skillOptions(data: FortuneActorData) {
  const none = { id: "", name: t(data.plainDice === null ? "SF.Roll.Unskilled" : "SF.Combat.NoSkill") };
  const chosen = fightingSkill(data);
  return [none, ...skillsOf(data)].map(({ id, name }) => ({
    value: id || NONE,
    label: `${name} · ${plural("SF.Count.dice", poolWith(data, id))}`,
    selected: id === chosen,
  }));
}

/** An unlinked token's answer goes to its sidebar actor where it can, so that the other copies know it too. */
export async function rememberSkill(data: FortuneActorData, usualSkill: string): Promise<void> {
  const base = fortuneData(data.parent.token?.baseActor);
  const isShared =
    base?.parent.isOwner && !answerOf(data) && (usualSkill === NONE || base.parent.items.has(usualSkill));
  const keeper = isShared ? base : data;
  if (mayFight(keeper) && answerOf(data) !== usualSkill) await keeper.parent.update({ system: { usualSkill } });
}
