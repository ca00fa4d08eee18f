// A ledger is a keyed map of entries on an actor, and every balance comes from replaying it. A key names its cause as
// steps joined by "-", such as `<card id>-fortune-2`. Undoing a key cancels the steps under it too.

export interface Entry<Reason extends string = string> {
  /** One more than the highest its writer had seen. It orders entries without trusting any clock. */
  seq: number;
  time: number;
  /** The id of the user who wrote it. */
  by: string;
  /** Shown through the language key `SF.Reason.<reason>`. */
  reason: Reason | "undo" | "opening";
  /** What it was about, in the user's words: an item's name, say. */
  label: string;
  /** Who may read it, as with a chat message. Nobody named means everyone who can open the sheet. */
  whisper: string[];
  blind: boolean;
}

export type Ledger<E extends Entry = Entry> = Readonly<Record<string, E>>;
export type Keyed<E extends Entry> = E & { key: string };
export type Line<E> = [key: string, entry: E];

export const stepKey = (...steps: (string | number)[]): string => steps.filter((step) => step !== "").join("-");

/** The first step of a key: the id of the card that goes with the entry, if one does. */
export const causeOf = (key: string): string => key.split("-", 1)[0] ?? key;

/** An undo is an entry of its own, so a late duplicate of the entry that it cancels cannot bring that back. */
export const undoKey = (key: string): string => stepKey(key, "undo");

/** Whether this key, or any step above it, has been undone. An undo entry counts as undone itself. */
export function isUndone(ledger: Ledger, key: string): boolean {
  for (let end = key.length; end > 0; end = key.lastIndexOf("-", end - 1)) {
    if (undoKey(key.slice(0, end)) in ledger) return true;
  }
  return false;
}

export const isActive = (ledger: Ledger, key: string): boolean => key in ledger && !isUndone(ledger, key);

/** Of the numbered steps 1, 2, 3…, the keys of those that are active, and the first key that is still free. */
export function numberedSteps(ledger: Ledger, keyOf: (count: number) => string): { active: string[]; next: string } {
  const used: string[] = [];
  while (keyOf(used.length + 1) in ledger) used.push(keyOf(used.length + 1));
  return { active: used.filter((key) => !isUndone(ledger, key)), next: keyOf(used.length + 1) };
}

/** The answers to an entry that waits for one. If an answer is undone, the entry waits again. */
export const answersTo = (ledger: Ledger, key: string) =>
  numberedSteps(ledger, (count) => stepKey(key, `answer${count}`));

interface Index {
  keysByCause: Map<string, string[]>;
  lastStart: number;
  opening: number;
  /** Highest first. */
  seqs: number[];
}

/** The key of the entry that an answer belongs to. */
export const answeredKey = (key: string): string => key.replace(/-answer\d+$/, "");

/** A ledger object is made anew whenever it changes, and every card and line of History asks about it. */
const indexes = new WeakMap<Ledger, Index>();

function indexOf(ledger: Ledger): Index {
  const known = indexes.get(ledger);
  if (known) return known;
  const seqs = Object.values(ledger).map(({ seq }) => seq);
  const index: Index = { keysByCause: new Map(), lastStart: 0, opening: 0, seqs: seqs.sort((a, b) => b - a) };
  for (const [key, { reason, seq }] of Object.entries(ledger)) {
    if (!index.keysByCause.get(causeOf(key))?.push(key)) index.keysByCause.set(causeOf(key), [key]);
    if (reason === "opening") index.opening = Math.max(index.opening, seq);
    if (reason === "session" && !isUndone(ledger, key)) index.lastStart = Math.max(index.lastStart, seq);
  }
  indexes.set(ledger, index);
  return index;
}

/** The entry at a key, if there is one, and those under it. */
export const linesUnder = <E extends Entry>(ledger: Ledger<E>, key: string): Line<E>[] =>
  (indexOf(ledger).keysByCause.get(causeOf(key)) ?? [])
    .filter((other) => other === key || other.startsWith(`${key}-`))
    .map((other) => [other, ledger[other] as E]);

/** The `seq` of the last start of play that is not undone, or 0. */
export const lastStart = (ledger: Ledger): number => indexOf(ledger).lastStart;

/** How many entries one client may be behind another without compaction losing what it writes. */
export const COMPACTION_MARGIN = 10;

/**
 * Entries with a lower `seq` are closed: they are from before the last start of play, or are summed up in the opening
 * balance. So are the oldest of a ledger's `kept` entries, which another client may be compacting at this moment.
 */
export function firstOpenSeq(ledger: Ledger, kept = Infinity): number {
  const index = indexOf(ledger);
  return Math.max(index.lastStart, index.opening, index.seqs[kept - COMPACTION_MARGIN - 1] ?? 0);
}

/** Whether it is too late to undo this key. */
export const isClosed = (ledger: Ledger, key: string, kept?: number): boolean =>
  linesUnder(ledger, key).some(([, { seq }]) => seq < firstOpenSeq(ledger, kept));

/** Entries that were written at the same moment go by their keys, so every client finds the same order. */
const byAge = ([aKey, a]: Line<Entry>, [bKey, b]: Line<Entry>): number =>
  a.seq - b.seq || Number(b.reason === "opening") - Number(a.reason === "opening") || (aKey < bKey ? -1 : 1);

const withKey = <E extends Entry>([key, entry]: Line<E>): Keyed<E> => ({ ...entry, key });

/** Every entry, oldest first. */
export const inOrder = <E extends Entry>(ledger: Ledger<E>): Keyed<E>[] =>
  Object.entries(ledger).sort(byAge).map(withKey);

/** What a replay goes through: the latest opening balance, then the entries after it that are not undone. */
export function activeLines<E extends Entry>(ledger: Ledger<E>): Line<E>[] {
  const lines = Object.entries(ledger).sort(byAge);
  const withUndo = new Set(lines.filter(([key]) => key.endsWith("-undo")).map(([key]) => causeOf(key)));
  const opening = lines.findLastIndex(([, { reason }]) => reason === "opening");
  return lines.slice(Math.max(0, opening)).filter(([key]) => !withUndo.has(causeOf(key)) || !isUndone(ledger, key));
}

export const activeEntries = <E extends Entry>(ledger: Ledger<E>): Keyed<E>[] => activeLines(ledger).map(withKey);

/** The active entries from the last start of play on. */
export const sinceStart = <E extends Entry>(ledger: Ledger<E>): Keyed<E>[] =>
  activeEntries(ledger).filter(({ seq }) => seq >= lastStart(ledger));

export const nextSeq = (ledger: Ledger): number =>
  Object.values(ledger).reduce((highest, { seq }) => Math.max(highest, seq), 0) + 1;
