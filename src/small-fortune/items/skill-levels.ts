import { comparable } from "../../common/words";
import { sortedItems } from "../../foundry/items";
import { baseLevel } from "./details";

/** A formula cannot hold punctuation, and people write "Fast Talk" and "fast-talk" alike. "C++" and "C#" stay apart. */
const asKey = (name: string): string => comparable(name).replace(/[^\p{L}\p{M}\p{N}+#]/gu, "");

/** Levels that answer to any spelling of a name. `keyOf` gives the key that a spelling stands for. */
function withSpellings(levels: Record<string, number>, keyOf: (key: string) => string | undefined) {
  const find = (key: string | symbol) => (typeof key === "string" && keyOf(asKey(key))) || key;
  return new Proxy(levels, {
    has: (target, key) => Reflect.has(target, find(key)),
    getOwnPropertyDescriptor: (target, key) => Reflect.getOwnPropertyDescriptor(target, find(key)),
    get: (target, key) => Reflect.get(target, find(key)) as unknown,
    set: (target, key, value) => Reflect.set(target, find(key), value),
  });
}

/**
 * An actor's Skill levels by item id, made afresh at each preparation and never stored. Each also answers to its
 * Skill's name, so Foundry itself applies an Active Effect on `system.skills.<name>`, in any of its modes.
 */
export function skillLevels(actor: Actor.Implementation): Record<string, number> {
  const skills = sortedItems(actor).filter(({ type }) => type === "skill");
  const ids = new Map(skills.toReversed().map(({ name, id }) => [asKey(name), id]));
  return withSpellings(Object.fromEntries(skills.map((skill) => [skill.id, baseLevel(skill)])), (key) => ids.get(key));
}

/** Levels for roll data. The keys are the names, so that they survive if Foundry or a module copies the data. */
export function levelsByName(items: readonly { name: string; level: number }[]): Record<string, number> {
  const levels = Object.fromEntries(items.toReversed().map(({ name, level }) => [asKey(name), level]));
  return withSpellings(levels, (key) => (Object.hasOwn(levels, key) ? key : undefined));
}
