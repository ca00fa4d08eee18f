// The one way in which play adds to ledgers: see rules/turns.ts.
import { actorAt } from "../foundry/actors";
import { retry } from "../foundry/retry";
import { refuse } from "../foundry/text";
import { updateActors, type ActorUpdate } from "../foundry/update-actors";
import { deletion } from "../foundry/versions";
import { ledgerModelOf, storedLedger, type LedgerModel } from "./ledger-model";
import { nextSeq, undoKey, type Entry } from "./rules/entries";
import { judge, lastTurn, storedKey } from "./rules/turns";

export type Draft<Change> = Partial<Change> & { reason: string; label?: string };

/** What one write adds to an actor. */
export interface Addition {
  entries: Record<string, Draft<object>>;
  /** Changes to its items, and to keys as they are stored. These take effect even if the entries lose their turn. */
  items?: object[];
  stored?: object;
}

/** Completes a draft as the next entry of this ledger. An entry that is written again keeps its place. */
export const stamp = <Change extends object>(
  model: LedgerModel<Change>,
  draft: Draft<Change>,
): Draft<Change> & Entry => ({
  label: "",
  seq: nextSeq(model.ledger),
  time: Date.now(),
  by: game.user.id,
  ...draft,
});

/** The entries that undo these keys. */
export const voiding = (keys: readonly string[]): Addition["entries"] =>
  Object.fromEntries(keys.map((key) => [undoKey(key), { reason: "undo" }]));

/** The write for the actor's next turn. It also clears away the void entries of earlier ones. */
function attempt(model: LedgerModel, { entries, items = [], stored }: Addition) {
  const { parent: actor } = model;
  const [ledger, line] = [storedLedger(actor), actor.token?.id ?? ""];
  const turn = { line, number: lastTurn(ledger, line) + 1, write: foundry.utils.randomID(6) };
  const lost = judge(ledger).flatMap((old) => (old.counts || old.line !== line ? [] : old.id));
  const base = stamp(model, { reason: "" });
  const added = Object.entries(entries).map(([key, draft]) => [storedKey(key, turn), { ...base, ...draft }]);
  const system = { ledger: { ...deletion(lost), ...stored, ...Object.fromEntries(added) } };
  const update: ActorUpdate = [actor, { system, ...(items.length && { items }) } as Actor.UpdateData];
  return { model, entries, turn, update };
}

/** Far more than a table of people can contest. */
const MOST_TRIES = 12;

/**
 * Adds to each actor what `draft` gives for it as it stands, all in one write, and gives what was added, by uuid.
 * Where someone else took the turn first, nothing has happened, and `draft` is asked again. It may refuse.
 */
export async function append<K extends LedgerModel>(
  models: readonly K[],
  draft: (now: K) => Addition | null,
): Promise<Map<string, Addition["entries"]>> {
  const added = new Map<string, Addition["entries"]>();
  // Foundry builds a new data model on every update.
  const current = ({ parent }: LedgerModel) => ledgerModelOf(actorAt(parent.uuid)) as K | null;
  for (let [tries, due] = [0, models]; ; tries++) {
    const attempts = due.flatMap((model) => {
      const now = current(model);
      const addition = now && draft(now);
      return addition && Object.keys(addition.entries).length ? [attempt(now, addition)] : [];
    });
    if (!attempts[0]) return added;
    if (tries === MOST_TRIES) refuse("SF.Refusal.Busy", { name: attempts[0].model.parent.name });
    const updates = attempts.map(({ update }) => update);
    const send = () => updateActors(updates);
    await (added.size ? retry(send) : send());

    due = attempts.flatMap(({ model, entries, turn }) => {
      const now = current(model);
      if (!now) return [];
      const stored = storedLedger(now.parent);
      // Nobody has taken the turn if a module stopped the write.
      if (lastTurn(stored, turn.line) < turn.number) refuse("SF.Refusal.NotSaved");
      if (!judge(stored).some(({ write, counts }) => counts && write === turn.write)) return [now];
      added.set(now.parent.uuid, entries);
      return [];
    });
  }
}
