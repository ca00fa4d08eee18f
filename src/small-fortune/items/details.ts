import { clamp } from "../../common/numbers";
import { sortedItems } from "../../foundry/items";
import { MAX_LEVEL, type RollItem, type StuffMode } from "../rules/rolls/plan";
import { lacking } from "./bought";

export const ITEM_TYPES = ["trait", "skill", "feat", "stuff", "connection", "goal"] as const;

/** The types whose levels are uses. */
export const hasUses = (type: string): boolean => ["feat", "stuff", "connection"].includes(type);

/** The fields that only some item types have. */
interface Details {
  level?: number;
  specialties?: string[];
  constant?: boolean;
  involuntary?: boolean;
  mode?: StuffMode;
  track?: string;
  description?: string;
}

export const detailsOf = (item: Item.Implementation): Details => item.system as Details;

/** An item's level as it is stored, without Active Effects. */
export const baseLevel = (item: Item.Implementation): number => (item._source.system as Details).level ?? 0;

/** An item's level in play: a Skill's is as its actor's Active Effects leave it. */
function playedLevel(item: Item.Implementation): number {
  const { skills } = (item.actor?.system ?? {}) as { skills?: Record<string, number> };
  const level = (item.type === "skill" ? skills?.[item.id ?? ""] : undefined) ?? detailsOf(item).level;
  return clamp((Math.floor(Number(level)) || 0) + lacking(item).levels, 0, MAX_LEVEL);
}

export function rollItemOf(item: Item.Implementation, spent: ReadonlyMap<string, number>): RollItem {
  const { constant = false, involuntary = false, mode = "wielded" } = detailsOf(item);
  const id = item.id ?? "";
  const level = playedLevel(item);
  const left = level - (spent.get(id) ?? 0);
  const [free, owed] = [Math.max(0, left), Math.max(0, -left)];
  return { id, name: item.name, type: item.type, level, free, owed, constant, involuntary, mode };
}

export const rollItemsOf = (actor: Actor.Implementation, spent: ReadonlyMap<string, number>): RollItem[] =>
  sortedItems(actor).map((item) => rollItemOf(item, spent));
