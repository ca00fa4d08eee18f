// Keeps ledgers short. Only what an earlier start of play has closed is folded, so no write can cross a fold.
import { deletion } from "../../foundry/versions";
import { stamp } from "../../ledger/append";
import { storedLedger } from "../../ledger/ledger-model";
import { keepReceipts } from "../../ledger/receipts";
import { judge, storedKey } from "../../ledger/rules/turns";
import { ownData } from "../actors/actor-model";
import { compactionPoint, openingOf } from "../rules/compaction";

function foldOf(actor: Actor.Implementation) {
  const [data, stored] = [ownData(actor), storedLedger(actor)];
  // An unlinked token cannot delete what it inherits.
  const point = actor.isToken ? undefined : compactionPoint(data.ledger);
  const all = point ? judge(stored) : [];
  const start = all.find(({ key, counts }) => counts && key === point);
  const seq = (start && stored[start.id]?.seq) ?? 0;
  if (!start) return null;

  const entries = Object.entries(data.ledger);
  const folded = Object.fromEntries(entries.filter(([, entry]) => entry.seq < seq));
  // The undo of an exchange may have been finished after it was closed.
  const undoes = Object.fromEntries(entries.filter(([, { reason }]) => reason === "undo"));
  const opening = { ...stamp(data, { reason: "opening" }), ...openingOf({ ...folded, ...undoes }), seq: seq - 1 };
  const turn = { line: "", number: Math.max(0, start.number - 1), write: "fold" };
  const gone = all.map(({ id }) => id).filter((id) => (stored[id]?.seq ?? 0) < seq);
  return { folded, change: { ...deletion(gone), [storedKey(foundry.utils.randomID(), turn)]: opening } };
}

/** Works out each actor's fold. Once the receipts are kept, `take` gives the change to a stored ledger, once. */
export function planFolds(actors: readonly Actor.Implementation[]) {
  const folds = new Map(actors.map((actor) => [actor.uuid, foldOf(actor)]));
  return {
    keepReceipts: () => keepReceipts(actors, ({ uuid }) => folds.get(uuid)?.folded ?? {}),
    take({ uuid }: Actor.Implementation): object | undefined {
      const { change } = folds.get(uuid) ?? {};
      folds.delete(uuid);
      return change;
    },
  };
}
