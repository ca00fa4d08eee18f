// The mark on the documents that a System check makes for itself.
import { SYSTEM } from "../system";

export interface Marked {
  id: string | null;
  flags: object;
}

type Mark = { id: string; by: string };

/** A mark names its own document, so a copy that a user makes is not taken for scratch. */
export const scratchMark = (id: string) => ({ flags: { [SYSTEM]: { scratch: { id, by: game.user.id } } } });

/** The id of the user whose System check made this document, if one did. */
export function checkerOf(document: Marked | undefined): string | undefined {
  const mark = (document?.flags as Record<string, { scratch?: Mark } | undefined> | undefined)?.[SYSTEM]?.scratch;
  return mark?.id === document?.id ? mark?.by : undefined;
}

/** Where a check makes documents. Cards come first: deleted later, they would be given their actors' receipts. */
export const scratchCollections = () => [
  game.messages,
  game.macros,
  game.journal,
  game.combats,
  game.scenes,
  game.actors,
];
