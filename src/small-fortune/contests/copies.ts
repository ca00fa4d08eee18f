// A bare opposition has no ledger, and an NPC's goes with its token. So each side of a contest keeps a copy of the
// other's roll, under that roll's own key, unless a character's ledger holds it.
import { actorAt } from "../../foundry/actors";
import { mayActFor } from "../../foundry/guards";
import { addEntry, writeLedgers } from "../../ledger/write";
import { actOn, fortuneData } from "../actors/actor-model";
import type { RollCard } from "../rolls/roll-card-model";
import type { Draft } from "../rules/record/entry";
import type { Result } from "../rules/rolls/roll";
import { holdersOf, nameOf } from "./results";

declare module "../rules/record/entry" {
  interface ReasonFields {
    opposed: "roll" | "replyTo";
  }
}

/** Copies a roll into the ledger of the actor on the other side, if the user may write there. */
export async function keepCopy(card: RollCard, uuid: string, replyTo = ""): Promise<void> {
  const actor = actorAt(uuid);
  const key = card.key();
  const isKept = holdersOf(key).some(({ parent }) => parent.type === "character" && parent.uuid === card.actor.uuid);
  if (isKept || !mayActFor(actor) || !fortuneData(actor)) return;
  const { thrown, result, note, target, parent } = card;
  const draft: Draft<"opposed"> = {
    reason: "opposed",
    label: nameOf(card),
    whisper: parent.whisper.filter((id) => id !== null),
    blind: parent.blind,
    roll: { title: thrown.title, note, pool: thrown.pool, rank: result.rank, fortune: result.fortune, target },
    replyTo,
  };
  // It counts as written by whoever rolled, so the same people may read it and undo it.
  const copy = { ...draft, by: parent.author?.id ?? "" };
  await actOn(actor, (data) => addEntry(data, key, copy));
}

/** Rewrites the copies of a roll that the GM has corrected. */
export const correctCopies = (key: string, { rank, fortune }: Result): Promise<void> =>
  writeLedgers<Draft>(
    holdersOf(key).flatMap((data) => {
      const entry = data.ledger[key];
      if (entry?.reason !== "opposed" || !entry.roll) return [];
      const corrected: Draft<"opposed"> = { ...entry, reason: "opposed", roll: { ...entry.roll, rank, fortune } };
      return [[data, { entries: { [key]: corrected } }] as const];
    }),
  );
