// Foundry has no transactions: a write that lost a race, or whose other half failed, is put right by a second write
// from the same client. Two things can defeat that second write. A breach of these kinds in such a burst is counted
// and reported, and the run goes on; in any other burst it fails the run.

/** The writer's connection was lost first. */
const AFTER_A_DROP = ["overdrawn", "no card", "twice", "level", "half undone", "stale hit", "unpaid", "balance"];

/** A start of play had already folded the entry into the opening balance. */
const AFTER_A_FOLD = ["overdrawn", "no card", "twice", "level"];

/** Whether any of these writes was to a key that an earlier one had folded away. */
function missedFold(writes) {
  const folded = new Set();
  for (const { type, data, error } of writes) {
    for (const { system } of type === "Actor" && !error ? data : []) {
      const entries = Object.entries(system?.ledger ?? {});
      const keys = entries.flatMap(([, entry]) => entry.carried?.folded ?? []);
      if (!keys.length && entries.some(([key]) => folded.has(key))) return true;
      for (const key of keys) folded.add(key);
    }
  }
  return false;
}

/** The name of the limit that accounts for a breach, if one does. */
export function limitBehind(kind, { dropped, writes }) {
  if (dropped && AFTER_A_DROP.includes(kind)) return `${kind} after a lost connection`;
  return AFTER_A_FOLD.includes(kind) && missedFold(writes) && `${kind} across a start of play`;
}
