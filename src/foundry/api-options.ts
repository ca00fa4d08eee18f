import { isRecord } from "./guards";
import { refuse } from "./text";

/** Refuses an unknown option. If it were ignored, a mistyped "visibility" would make a secret roll public. */
export function checkOptions<Options extends object>(
  given: Options | null | undefined,
  names: string,
): Options | undefined {
  if (given === undefined || given === null) return undefined;
  const allowed = names.split(" ");
  const list = allowed.join(", ");
  if (!isRecord(given)) refuse("SF.Refusal.Options", { list });
  const name = Object.keys(given).find((key) => !allowed.includes(key));
  return name === undefined ? given : refuse("SF.Refusal.Option", { name: name.slice(0, 40), list });
}

/** Wraps a function so that the options at this position among its arguments are checked first. */
export const withCheckedOptions =
  <Args extends unknown[], Result>(action: (...args: Args) => Result, place: number, names: string) =>
  (...args: Args): Result =>
    action(
      ...([
        ...Array.from({ length: place }, (_, index) => args[index]),
        checkOptions(args[place] as object, names),
      ] as Args),
    );
