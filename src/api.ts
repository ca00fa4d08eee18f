// `game.fortune`. Every call reaches the same action as its button, loaded when first used.
import { report } from "./host/text";
import * as rules from "./rules";

/** One function for each of a module's exports, which tells the user why it failed and then rejects. */
function lazily<Module extends Record<Name, (...args: never) => unknown>, Name extends keyof Module>(
  load: () => Promise<Module>,
  names: Name[],
) {
  const call =
    (name: Name) =>
    async (...args: unknown[]) => {
      try {
        return await (await load())[name](...(args as never));
      } catch (error) {
        report(error);
        throw error;
      }
    };
  return Object.fromEntries(names.map((name) => [name, call(name)])) as unknown as {
    [Key in Name]: (...args: Parameters<Module[Key]>) => Promise<Awaited<ReturnType<Module[Key]>>>;
  };
}

export const api = {
  rules,
  ...lazily(
    () => import("./api/play"),
    ["roll", "useItem", "awardDrama", "applyDamage", "answerHit", "improveFortune", "undo"],
  ),
};
