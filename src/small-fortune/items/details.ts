import { clamp } from "../../common/numbers";
import type { Stored } from "../../foundry/documents/data-model";
import { sortedItems } from "../../foundry/items";
import { MAX_LEVEL, type RollItem } from "../rules/rolls/plan";
import type { ConnectionData, FeatData, GoalData, SkillData, StuffData } from "./models";

export const ITEM_TYPES = ["trait", "skill", "feat", "stuff", "connection", "goal"] as const;

/** The types whose levels are uses. */
export const hasUses = (type: string): boolean => ["feat", "stuff", "connection"].includes(type);

/** The fields that only some item types have. */
type Details = Partial<
  Stored<SkillData> & Stored<FeatData> & Stored<StuffData> & Stored<ConnectionData> & Stored<GoalData>
>;

export const detailsOf = (item: Item.Implementation): Details => item.system as Details;

/** An item's level as it is stored, without Active Effects. */
export const baseLevel = (item: Item.Implementation): number => (item._source.system as Details).level ?? 0;

/** An item's level in play: a Skill's is as its actor's Active Effects leave it. */
function playedLevel(item: Item.Implementation): number {
  const { skills } = (item.actor?.system ?? {}) as { skills?: Record<string, number> };
  const level = (item.type === "skill" ? skills?.[item.id ?? ""] : undefined) ?? detailsOf(item).level;
  return clamp(Math.floor(Number(level)) || 0, 0, MAX_LEVEL);
}

export function rollItemOf(item: Item.Implementation, spent: ReadonlyMap<string, number>): RollItem {
  const { constant = false, involuntary = false, mode = "wielded" } = detailsOf(item);
  const id = item.id ?? "";
  const level = playedLevel(item);
  const left = level - (spent.get(id) ?? 0);
  const free = Math.max(0, left);
  const owed = Math.max(0, -left);
  return { id, name: item.name, type: item.type, level, free, owed, constant, involuntary, mode };
}

export const rollItemsOf = (actor: Actor.Implementation, spent: ReadonlyMap<string, number>): RollItem[] =>
  sortedItems(actor).map((item) => rollItemOf(item, spent));
