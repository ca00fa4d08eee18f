// Reads a ledger that was stored in format 1 or 2. Format 2 stored each entry under `<key>_<token id>_<turn>_<write>`,
// and of several writes for one numbered turn only the first in the map counted. The rest were void.

import { undoKey, type Entry, type Line } from "./entries";

type OldEntry = Partial<Entry> & { carried?: { folded?: string[] } | null };

/** The lines that counted, under their plain keys. */
function withoutVoidLines(lines: Line<OldEntry>[]): Line<OldEntry>[] {
  const parsed = lines.map(([stored, entry]) => {
    const [key = "", token = "", turn = "0", write = ""] = stored.split("_");
    return { key, token, turn: Number(turn), write, entry };
  });
  const compactedUpTo = Math.max(0, ...parsed.map(({ entry, turn }) => (entry.reason === "opening" ? turn : 0)));
  const firstWrites = new Map<string, string>();
  const counted = parsed.filter(({ token, turn, write, entry }) => {
    if (!write || entry.reason === "opening") return true;
    const slot = `${token} ${turn}`;
    if (!firstWrites.has(slot)) firstWrites.set(slot, write);
    return firstWrites.get(slot) === write && (!!token || turn > compactedUpTo);
  });
  return [...new Map(counted.map(({ key, entry }) => [key, entry]))];
}

/** Leaves one opening balance, ahead of all that it does not sum up, and only one start of play right after it. */
function withOneOpening(lines: Line<OldEntry>[]): Line<OldEntry>[] {
  const opening = lines.findLast(([, { reason }]) => reason === "opening");
  const summed = new Set(opening?.[1].carried?.folded);
  const keys = new Set(lines.map(([key]) => key));
  const isFirstStart = ([key, { reason, seq = 0 }]: Line<OldEntry>) =>
    reason === "session" && seq <= (opening?.[1].seq ?? 0) + 1 && !keys.has(undoKey(key));
  const start = lines.findLast(isFirstStart);
  const rest = lines.filter(
    (line) => line[1].reason !== "opening" && (isFirstStart(line) ? line === start : !summed.has(line[0])),
  );
  if (!opening) return rest;
  return [[opening[0], { ...opening[1], seq: Math.min(opening[1].seq ?? 0, rest[0]?.[1].seq ?? Infinity) }], ...rest];
}

/** Those formats ordered entries of one `seq` by their time. Each of them now gets a `seq` of its own. */
function withoutClockOrder(lines: Line<OldEntry>[]): Line<OldEntry>[] {
  let added = 0;
  return lines.map(([key, entry], index) => {
    const before = lines[index - 1]?.[1];
    if (before && before.seq === entry.seq && before.time !== entry.time) added += 1;
    return [key, added ? { ...entry, seq: (entry.seq ?? 0) + added } : entry];
  });
}

const isOld = (entry: unknown): boolean =>
  typeof entry === "object" && !!entry && "reason" in entry && !("whisper" in entry);

/** Gives a stored ledger in format 3. Entries that are in that format already, and deletions, pass through. */
export function upgradeLedger(stored: Record<string, unknown>): Record<string, unknown> {
  const lines = Object.entries(stored);
  const old = lines.filter(([, entry]) => isOld(entry)) as Line<OldEntry>[];
  if (!old.length) return stored;
  const counted = withoutVoidLines(old).sort(
    ([aKey, a], [bKey, b]) => (a.seq ?? 0) - (b.seq ?? 0) || (a.time ?? 0) - (b.time ?? 0) || (aKey < bKey ? -1 : 1),
  );
  const upgraded = withoutClockOrder(withOneOpening(counted)).map(([key, entry]) => [key, renameFields(entry)]);
  return Object.fromEntries([...upgraded, ...lines.filter(([, entry]) => !isOld(entry))]);
}

const renameFields = ({ mends, ...entry }: OldEntry & { mends?: unknown[] }) => ({
  ...entry,
  ...(mends && { woundEdits: mends }),
  whisper: [],
});

/** For entries that are known to count, such as a card's receipts. */
export const renameOldFields = (stored: Record<string, unknown>): Record<string, unknown> =>
  Object.fromEntries(
    Object.entries(stored).map(([key, entry]) => [key, isOld(entry) ? renameFields(entry as OldEntry) : entry]),
  );
