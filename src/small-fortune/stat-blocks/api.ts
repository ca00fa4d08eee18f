import { notify, refuse } from "../../foundry/text";
import { createFromBlocks, problemText, readText } from "./character-text";

export { exportCharacter } from "./character-text";

/** With no preview to show them in, a line that cannot be read stops the whole import. */
export function importCharacters(text: unknown): Promise<Actor.Implementation[]> {
  const { blocks, guesses, problems } = readText(text);
  const named = problems.slice(0, 5).map(problemText).join(" ");
  if (named) refuse("SF.Import.Unread", { problems: named, count: problems.length });
  if (guesses.length) notify(guesses.slice(0, 5).map(problemText).join(" "));
  return createFromBlocks(blocks);
}
