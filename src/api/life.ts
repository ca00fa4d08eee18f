import { createFromBlocks, problemText, readText } from "../actions/character-text";
import { takeDowntime } from "../actions/downtime";
import { startSession as start } from "../actions/start-session";
import { notify, refuse } from "../host/text";
import { checked } from "./options";

export { exportCharacter } from "../actions/character-text";
export { writeRecap as recap } from "../actions/recap";

export const startSession = checked(start, 0, "hours actors");

export const downtime = checked(takeDowntime, 0, "developmentPoints actors");

/** With no preview to show them in, a line that cannot be read stops the whole import. */
export function importCharacters(text: unknown): Promise<Actor.Implementation[]> {
  const { blocks, guesses, problems } = readText(text);
  const named = problems.slice(0, 5).map(problemText).join(" ");
  if (named) refuse("SF.Import.Unread", { problems: named, count: problems.length });
  if (guesses.length) notify(guesses.slice(0, 5).map(problemText).join(" "));
  return createFromBlocks(blocks);
}
