import { FortuneRoll } from "./dice/fortune-roll";
import { report } from "./host/text";
import * as rules from "./rules";

/** `game.fortune`. Its functions are those of the modules in api/, which reach the same actions as the buttons. */
export const api: Record<string, unknown> = { rules, FortuneRoll };

/** Adds a module's functions to the API. The module loads on first use; a call that fails says why, then rejects. */
export function expose<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, (...args: never) => unknown>>,
  names: Name[],
): void {
  for (const name of names) {
    api[name] = async (...args: unknown[]) => {
      try {
        return await (await load())[name](...(args as never));
      } catch (error) {
        report(error);
        throw error;
      }
    };
  }
}
