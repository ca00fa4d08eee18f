import { comparable } from "../../common/words";
import { sortedItems } from "../../foundry/items";
import { baseLevel } from "./details";

/** A key cannot hold a dot, and people write "Fast Talk", "fast-talk" and "fastTalk" alike. */
const asKey = (name: string): string => comparable(name).replace(/[\s._-]/g, "");

/**
 * An actor's Skill levels by item id, made afresh at each preparation and never stored. Each also answers to its
 * Skill's name, so Foundry itself applies an Active Effect on `system.skills.<name>`, in any of its modes.
 */
export function skillLevels(actor: Actor.Implementation): Record<string, number> {
  const skills = sortedItems(actor).filter(({ type }) => type === "skill");
  const ids = new Map(skills.toReversed().map(({ name, id }) => [asKey(name), id]));
  const find = (key: string | symbol) => (typeof key === "string" && ids.get(asKey(key))) || key;
  return new Proxy(Object.fromEntries(skills.map((skill) => [skill.id, baseLevel(skill)])), {
    has: (levels, key) => Reflect.has(levels, find(key)),
    getOwnPropertyDescriptor: (levels, key) => Reflect.getOwnPropertyDescriptor(levels, find(key)),
    get: (levels, key) => Reflect.get(levels, find(key)) as unknown,
    set: (levels, key, value) => Reflect.set(levels, find(key), value),
  });
}
