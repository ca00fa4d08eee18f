import { isRecord } from "./guards";
import { refuse } from "./text";

/** A macro's options. One that we do not know is refused: dropped, a mistyped "visibility" would show a secret roll. */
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

/** The same function, with the options at this place among its arguments checked first. */
export const withCheckedOptions =
  <Args extends unknown[], Result>(action: (...args: Args) => Result, place: number, names: string) =>
  (...args: Args): Result =>
    action(
      ...([
        ...Array.from({ length: place }, (_, index) => args[index]),
        checkOptions(args[place] as object, names),
      ] as Args),
    );
