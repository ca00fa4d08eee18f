// What a roll proves for development.
import { actorAt } from "../../foundry/actors";
import { isClosed } from "../../ledger/rules/entries";
import { writeLedgers } from "../../ledger/write";
import { actOn, fortuneData } from "../actors/actor-model";
import type { Throw } from "../rolls/dice/throw";
import type { Draft, Evidence } from "../rules/record/entry";
import type { Result } from "../rules/rolls/roll";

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

/** Rewrites a roll's entry after the GM has changed its result, since development and the chronicle go by that. */
export async function correctRecordedRoll(
  uuid: string,
  key: string,
  thrown: Throw,
  { rank, fortune }: Pick<Result, "rank" | "fortune">,
): Promise<void> {
  const actor = actorAt(uuid);
  if (!fortuneData(actor)) return;
  await actOn(actor, async (data) => {
    const entry = data.ledger[key];
    if (entry?.reason !== "roll" || !entry.roll || isClosed(data.ledger, key)) return;
    const skills = entry.touched.filter((id) => data.parent.items.get(id)?.type === "skill");
    const blind = entry.evidence[0]?.blind ?? entry.blind;
    const evidence = evidenceOf(thrown, skills, { rank, blind, target: entry.roll.target });
    const corrected = { ...entry, reason: entry.reason, evidence, roll: { ...entry.roll, rank, fortune } };
    await writeLedgers<Draft>([[data, { entries: { [key]: corrected as Draft<"roll"> } }]]);
  });
}
