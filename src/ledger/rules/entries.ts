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

/** The first step of a key, plain or stored: the id of the card that caused the entry, where a card did. */
export const causeOf = (key: string): string => key.split(/[-_]/, 1)[0] ?? key;

/** An undo is an entry of its own, so a late duplicate of the entry it voids cannot bring that back. */
export const undoKey = (key: string): string => stepKey(key, "undo");

/** Whether this key, or any step above it, has been undone. An undo entry counts as undone itself. */
export function isUndone(ledger: Ledger, key: string): boolean {
  for (let end = key.length; end > 0; end = key.lastIndexOf("-", end - 1)) {
    if (undoKey(key.slice(0, end)) in ledger) return true;
  }
  return false;
}

export const isActive = (ledger: Ledger, key: string): boolean => key in ledger && !isUndone(ledger, key);

/** A key and each step above it. */
export const stepsOf = (key: string): string[] =>
  key.split("-").map((_step, index, steps) => steps.slice(0, index + 1).join("-"));

/** The `seq` of the last start of play, even one that was undone. */
export const lastStart = (ledger: Ledger): number =>
  Object.values(ledger).reduce((last, { reason, seq }) => (reason === "session" ? Math.max(last, seq) : last), 0);

/** The entries from the last start of play on. */
export function sinceStart<E extends Entry>(ledger: Ledger<E>): E[] {
  const start = lastStart(ledger);
  return Object.values(ledger).filter(({ seq }) => seq >= start);
}

/** By ledger, which is made anew whenever it changes. Each card and each line of a history asks. */
const closedKeys = new WeakMap<Ledger, Set<string>>();

/** Whether this key has an entry, at or under it, from before the last start of play. It can no longer be undone. */
export function isClosed(ledger: Ledger, key: string): boolean {
  if (!closedKeys.has(ledger)) {
    const start = lastStart(ledger);
    const closed = new Set(Object.keys(ledger).filter((old) => (ledger[old]?.seq ?? 0) < start));
    // A set's loop also visits what is added to it, and so every step above.
    for (const old of closed) if (old.includes("-")) closed.add(old.slice(0, old.lastIndexOf("-")));
    closedKeys.set(ledger, closed);
  }
  return !!closedKeys.get(ledger)?.has(key);
}

export type Line<E> = [key: string, entry: E];

const byAge = ([aKey, a]: Line<Entry>, [bKey, b]: Line<Entry>): number =>
  a.seq - b.seq || a.time - b.time || (aKey < bKey ? -1 : 1);

const withKey = <E extends Entry>([key, entry]: Line<E>): Keyed<E> => ({ ...entry, key });

/** Every entry, oldest first. */
export const inOrder = <E extends Entry>(ledger: Ledger<E>): Keyed<E>[] =>
  Object.entries(ledger).sort(byAge).map(withKey);

/** The entries that count, oldest first, beside their keys. Copying each would cost more than replaying it. */
export function standingLines<E extends Entry>(ledger: Ledger<E>): Line<E>[] {
  const lines = Object.entries(ledger).sort(byAge);
  const doubtful = new Set(lines.filter(([key]) => key.endsWith("-undo")).map(([key]) => causeOf(key)));
  return doubtful.size ? lines.filter(([key]) => !doubtful.has(causeOf(key)) || !isUndone(ledger, key)) : lines;
}

export const activeEntries = <E extends Entry>(ledger: Ledger<E>): Keyed<E>[] => standingLines(ledger).map(withKey);

export const nextSeq = (ledger: Ledger): number =>
  Object.values(ledger).reduce((highest, { seq }) => Math.max(highest, seq), 0) + 1;
