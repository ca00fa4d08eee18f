/**
 * A ledger is a keyed map of entries on an actor; every balance is derived by replaying it.
 * A key names its cause as steps joined by "-", such as `<card>-fortune-2`. Undoing a key voids the steps under it too.
 */
export interface Entry {
  /** One more than the highest its writer had seen, which orders entries without trusting any clock. */
  seq: number;
  time: number;
  /** The id of the user who wrote it. */
  by: string;
  /** Why, as a code: shown through the language key `SF.Reason.<reason>`. */
  reason: string;
  /** What it was about, in the user's words: an item's name, say. */
  label: string;
}

export type Ledger<E extends Entry = Entry> = Readonly<Record<string, E>>;
export type Keyed<E extends Entry> = E & { key: string };

export const stepKey = (...steps: (string | number)[]): string => steps.filter((step) => step !== "").join("-");

/** The first step of a key: the id of the card that caused the entry, where a card did. */
export const causeOf = (key: string): string => key.split("-", 1)[0] ?? key;

/** An undo is an entry of its own, so a late duplicate of the entry it voids cannot bring that back. */
export const undoKey = (key: string): string => stepKey(key, "undo");

/** Whether this key, or any step above it, has been undone. An undo entry counts as undone itself. */
export function isUndone(ledger: Ledger, key: string): boolean {
  for (let end = key.length; end > 0; end = key.lastIndexOf("-", end - 1)) {
    if (undoKey(key.slice(0, end)) in ledger) return true;
  }
  return false;
}

/** Every entry, oldest first. */
export const inOrder = <E extends Entry>(ledger: Ledger<E>): Keyed<E>[] =>
  Object.entries(ledger)
    .map(([key, entry]) => ({ ...entry, key }))
    .sort((a, b) => a.seq - b.seq || a.time - b.time || (a.key < b.key ? -1 : 1));

/** The entries that count, oldest first. */
export const standing = <E extends Entry>(ledger: Ledger<E>): Keyed<E>[] =>
  inOrder(ledger).filter(({ key }) => !isUndone(ledger, key));

export const nextSeq = (ledger: Ledger): number =>
  Object.values(ledger).reduce((highest, { seq }) => Math.max(highest, seq), 0) + 1;
