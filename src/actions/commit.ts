import { deletion } from "../host/generation";
import { refuse } from "../host/text";
import type { Keeper } from "../models/ledger";
import { isUndone, nextSeq, type Entry } from "../rules/ledger";

export type Draft<Change> = Partial<Change> & { reason: string; label?: string };

/** Works out an entry from the actor's state, or refuses. It may be called twice, so it must change nothing. */
export type Drafter<Change, State> = (state: State) => Draft<Change>;

const turns = new Map<string, Promise<unknown>>();

/** Runs this client's jobs on one subject one after another, so that each sees what the last one did. */
export function inTurn<T>(subject: string, job: () => Promise<T>): Promise<T> {
  const turn = (turns.get(subject) ?? Promise.resolve()).then(job, job);
  turns.set(subject, turn);
  return turn;
}

/** Completes a draft as the next entry of this ledger. */
export const stamp = <Change extends object>(keeper: Keeper<Change>, draft: Draft<Change>): Draft<Change> & Entry => ({
  label: "",
  ...draft,
  seq: nextSeq(keeper.ledger),
  time: Date.now(),
  by: game.user.id,
});

async function writeLedger(actor: Actor.Implementation, ledger: Record<string, unknown>): Promise<void> {
  await actor.update({ system: { ledger } });
}

/** Takes an entry back as if it had never been written, so that its step is open again. */
export const withdraw = (actor: Actor.Implementation, key: string): Promise<void> =>
  writeLedger(actor, deletion([key]));

/** Something that stands or falls with an entry, such as its card. */
export interface Companion {
  make(): Promise<unknown>;
  unmake(): Promise<unknown>;
}

/**
 * Adds one entry to an actor's ledger, and says whether it did: a key that is already there is left alone.
 *
 * Foundry has no compare-and-set, so the entry is checked again once it is stored. If someone else's entry got in
 * first, it is drafted anew against theirs, then corrected or withdrawn. Its companion is sent in the same breath,
 * so a lost connection cannot come between them, and if either fails the other is taken back.
 */
export function commit<Change extends object, State>(
  keeper: Keeper<Change, State>,
  key: string,
  drafter: Drafter<Change, State>,
  companion?: Companion,
): Promise<boolean> {
  const actor = keeper.parent;
  // Foundry builds a new data model on every update.
  const current = () => actor.system as unknown as Keeper<Change, State>;

  return inTurn(actor.uuid, async () => {
    const known = new Set(Object.keys(current().ledger));
    if (known.has(key) || isUndone(current().ledger, key)) return false;
    const draft = drafter(current().tally);
    const entry = stamp(current(), draft);

    const [written, made] = await Promise.allSettled([writeLedger(actor, { [key]: entry }), companion?.make()]);
    const { [key]: stored, ...others } = current().ledger;
    const mine = stored?.by === entry.by && stored.time === entry.time;
    try {
      for (const result of [written, made]) if (result.status === "rejected") throw result.reason;
      if (!stored) refuse("SF.Refusal.NotSaved");
      if (mine && Object.keys(others).some((other) => !known.has(other))) {
        const redraft = drafter(current().replay(others));
        if (JSON.stringify(redraft) !== JSON.stringify(draft)) {
          await writeLedger(actor, { [key]: stamp(current(), redraft) });
        }
      }
      return true;
    } catch (error) {
      await Promise.allSettled([mine && withdraw(actor, key), made.status === "fulfilled" && companion?.unmake()]);
      throw error;
    }
  });
}
