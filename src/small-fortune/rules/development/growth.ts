// The part of the ledger's replay that development needs: creation, evidence, eligibility and the "used" clock.
import { causeOf } from "../../../ledger/rules/entries";
import type { Evidence, FortuneEntry } from "../record/entry";
import { RANKS } from "../rolls/rank";

/** A level bought or traded in, or a Trait. */
export interface Advance {
  item: string;
  type: string;
  /** +1 bought, -1 traded in. */
  levels: number;
  /** The specialties that came or went with the level. */
  specialties: string[];
  /** The change to the points that need no eligibility. */
  waived: number;
  /** For a new Trait, the Skill whose eligibility it took. */
  insteadOf: string;
}

/** One step toward a Goal. */
export interface GoalStep {
  item: string;
  time: number;
  note: string;
}

export interface GrowthChange {
  advance: Advance | null;
  /** What the GM has decided. */
  ruling: { eligible: Evidence[]; prices: { item: string; points: number }[] } | null;
  /** What only an opening balance holds. */
  carried: {
    finished: boolean;
    waived: number;
    resting: boolean;
    used: string[];
    inPlay: { item: string; time: number }[];
    progress: GoalStep[];
    /** In one from format 2, the levels bought so far. Only the migration to format 3 reads it. */
    bought: { item: string; levels: number; specialties: { name: string; count: number }[] }[];
  } | null;
}

export interface Growth {
  /** Whether creation is finished. */
  finished: boolean;
  /** How many of the Development Points are from creation, and need no eligibility. */
  waived: number;
  /** By item, the best evidence that the GM has yet to judge. */
  evidence: Map<string, Evidence>;
  eligible: Map<string, Evidence>;
  prices: Map<string, number>;
  /** The items that cannot be traded in. */
  used: Set<string>;
  /** During a Downtime, the `seq` of the entry that began it. */
  restingSince: number | null;
  progress: GoalStep[];
}

export const newGrowth = (): Growth => ({
  finished: false,
  waived: 0,
  evidence: new Map(),
  eligible: new Map(),
  prices: new Map(),
  used: new Set(),
  restingSince: null,
  progress: [],
});

/** What Downtime proposes as significant. A blind roll is left to the GM, as a tick would give its result away. */
export const looksSignificant = ({ rank, blind }: Evidence): boolean =>
  !blind && (rank === null || rank >= RANKS.indexOf("good"));

/** A blind roll comes between the significant and the others whatever its rank, which must not show in the choice. */
const weightOf = (evidence: Evidence): number => (looksSignificant(evidence) ? 2 : Number(evidence.blind));

export const isBetter = (a: Evidence, b: Evidence): boolean =>
  (weightOf(a) - weightOf(b) || (a.rank ?? 0) - (b.rank ?? 0)) > 0;

/** Harm from a Trait is a use. Other awards are not, nor is a claim that is granted: it may be for something earlier. */
const isUse = ({ reason, touched, drama }: FortuneEntry, key: string): boolean =>
  touched.length > 0 && (drama <= 0 || (reason === "harmfulTrait" && key === causeOf(key)));

/** A Downtime ends with the next one, a start of play, or a later use. */
const endsDowntime = (entry: FortuneEntry, key: string, since: number): boolean =>
  entry.reason === "session" || entry.reason === "downtime" || (isUse(entry, key) && entry.seq > since);

/** Counts one entry, before its Development Points are. */
export function grow(state: Growth & { development: number }, entry: FortuneEntry, key: string): void {
  const { reason, carried, advance, ruling } = entry;
  if (carried) {
    const { finished, waived, used, resting } = carried;
    Object.assign(state, { finished, waived, used: new Set(used), restingSince: resting ? 0 : null });
    state.progress = [...carried.progress];
  }
  if (state.restingSince !== null && endsDowntime(entry, key, state.restingSince)) {
    state.used.clear();
    state.restingSince = null;
  }
  if (reason === "creation") Object.assign(state, { finished: true, waived: state.waived + entry.development });
  if (reason === "downtime") state.restingSince = entry.seq;
  if (reason === "downtime" || reason === "session") state.evidence.clear();
  if (reason === "session") state.eligible.clear();

  for (const item of entry.touched) state.used.add(item);
  if (reason === "goal")
    state.progress.push(...entry.touched.map((item) => ({ item, time: entry.time, note: entry.note })));
  for (const proof of entry.evidence) {
    const best = state.evidence.get(proof.item);
    if (!best || isBetter(proof, best)) state.evidence.set(proof.item, proof);
  }
  for (const proof of ruling?.eligible ?? []) state.eligible.set(proof.item, proof);
  for (const { item, points } of ruling?.prices ?? []) state.prices.set(item, points);
  if (advance) {
    state.waived += advance.waived;
    state.eligible.delete(advance.insteadOf);
  }
  // Creation's points that the GM takes away must not pass their waiver on to later ones.
  state.waived = Math.min(state.waived, Math.max(0, state.development + entry.development));
}
