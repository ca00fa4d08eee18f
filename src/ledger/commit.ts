import { actorAt } from "../foundry/actors";
import { enqueue } from "../foundry/queue";
import { refuse } from "../foundry/text";
import { append, voiding, type Draft } from "./append";
import type { LedgerModel } from "./ledger-model";
import { isUndone } from "./rules/entries";

/**
 * Works out an entry from the actor's state, or refuses. It may be called again, so it must change nothing.
 * `voids` names the keys whose place the entry takes.
 */
export type Drafter<Change, State> = (state: State) => Draft<Change> & { voids?: string[] };

/** `commit`, for a job whose turn has already come. */
export async function commitNow<Change extends object, State>(
  model: LedgerModel<Change, State>,
  key: string,
  drafter: Drafter<Change, State>,
): Promise<boolean> {
  const added = await append([model], ({ ledger, tally }) => {
    if (key in ledger || isUndone(ledger, key)) return null;
    const { voids = [], ...draft } = drafter(tally);
    return { entries: { ...voiding(voids), [key]: draft } };
  });
  const { uuid, name } = model.parent;
  return actorAt(uuid) ? added.has(uuid) : refuse("SF.Refusal.Gone", { name });
}

/** Adds one entry to an actor's ledger, and says whether it did: of several writers of one key, the first counts. */
export const commit: typeof commitNow = (model, ...rest) => enqueue(model.parent.uuid, () => commitNow(model, ...rest));
