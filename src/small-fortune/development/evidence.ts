// What a roll proves for development.
import { actorAt } from "../../foundry/actors";
import { append } from "../../ledger/append";
import { isClosed } from "../../ledger/rules/entries";
import { fortuneData, type FortuneActorData } from "../actors/actor-model";
import type { Throw } from "../rolls/dice/throw";
import type { Change, Evidence } from "../rules/tally";

/** A Skill's roll is evidence when made with this many dice or fewer. */
const EVIDENCE_POOL = 3;

export interface Verdict {
  rank: number;
  blind: boolean;
  /** The rank that the GM named as success. */
  target?: number | null;
}

/** A roll that falls short is no success. A blind one is kept even so, or the player's sheet would tell how it went. */
export function evidenceOf({ pool, payments }: Throw, skills: string[], { rank, blind, target }: Verdict): Evidence[] {
  if (!blind && rank < (target ?? 0)) return [];
  const proven = [...(pool <= EVIDENCE_POOL ? skills : []), ...payments.map(({ item }) => item)];
  return proven.map((item) => ({ item, rank, pool, blind }));
}

/** Development goes by the rank that stands: the write, if any, that changes what a roll's entry proves. */
export function updateEvidence(
  uuid: string,
  key: string,
  prove: (entry: Change, actor: Actor.Implementation) => Evidence[],
): (() => Promise<unknown>)[] {
  const data = fortuneData(actorAt(uuid));
  const draft = ({ ledger, parent }: FortuneActorData) => {
    const entry = ledger[key];
    if (!entry || isClosed(ledger, key)) return null;
    const evidence = prove(entry, parent);
    const isSame = JSON.stringify(evidence) === JSON.stringify(entry.evidence);
    return isSame ? null : { entries: { [key]: { ...entry, evidence } } };
  };
  return data && draft(data) ? [() => append([data], draft)] : [];
}
