import { deletion } from "../host/generation";
import { refuse } from "../host/text";
import { keeperOf, type Keeper } from "../models/ledger";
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

/** Notes the first entry that the server stores under a key from now on, whoever wrote it. Call the result to stop. */
function watchKey(actor: Actor.Implementation, key: string): () => Entry | undefined {
  let first: Entry | undefined;
  const id = Hooks.on("updateActor", () => void (first ??= keeperOf(actor)?.ledger[key]));
  return () => {
    Hooks.off("updateActor", id);
    return first ?? keeperOf(actor)?.ledger[key];
  };
}

/**
 * Adds one entry to an actor's ledger, and says whether it did: of several writers of one key, the first counts.
 *
 * Foundry has no compare-and-set, so the entry is checked again once it is stored. If another entry got in first,
 * it is drafted anew against that, then corrected or withdrawn. Its companion is sent in the same breath, so a lost
 * connection cannot come between them, and if either fails the other is taken back.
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

    const firstStored = watchKey(actor, key);
    const [written, made] = await Promise.allSettled([writeLedger(actor, { [key]: entry }), companion?.make()]);
    const first = firstStored();
    const { [key]: stored, ...others } = current().ledger;
    if (first && (first.by !== entry.by || first.time !== entry.time)) {
      // Ours was written over the earlier answer, which is put back if it said something else.
      const gist = (one?: Entry) => JSON.stringify({ ...one, seq: 0, time: 0, by: "" });
      if (stored && gist(stored) !== gist(first)) await writeLedger(actor, { [key]: first });
      return false;
    }

    try {
      for (const result of [written, made]) if (result.status === "rejected") throw result.reason;
      if (!stored) refuse("SF.Refusal.NotSaved");
      if (Object.keys(others).some((other) => !known.has(other))) {
        const redraft = drafter(current().replay(others));
        if (JSON.stringify(redraft) !== JSON.stringify(draft)) {
          await writeLedger(actor, { [key]: stamp(current(), redraft) });
        }
      }
      return true;
    } catch (error) {
      await Promise.allSettled([stored && withdraw(actor, key), made.status === "fulfilled" && companion?.unmake()]);
      throw error;
    }
  });
}
