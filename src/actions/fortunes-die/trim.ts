// The Fortune's Die has no start of play to fold its ledgers, so they are kept short when a GM logs in.
import { deletion } from "../../host/generation";
import { d20Data, type D20Data } from "../../models/fortunes-die/actor";
import { storedLedger } from "../../models/ledger";
import { settledKeys } from "../../rules/fortunes-die/settled";
import { judge } from "../../rules/turns";
import { keepReceipts } from "../receipts";
import { updateActors, type ActorUpdate } from "../update-actors";

function trimOf({ parent: actor, ledger }: D20Data) {
  const settled = new Set(settledKeys(ledger, Date.now()));
  // A void entry goes too, as it would count once the one that beat it to its turn had left.
  const ids = judge(storedLedger(actor)).flatMap(({ id, key, counts }) => (settled.has(key) || !counts ? id : []));
  const update: ActorUpdate = [actor, { system: { ledger: deletion(ids) } }];
  const entries = Object.fromEntries(Object.entries(ledger).filter(([key]) => settled.has(key)));
  return settled.size ? [[actor, { update, entries }] as const] : [];
}

/** Moves settled entries onto their cards. An actor with unlinked tokens is left, as theirs lie between its own. */
export async function trimLedgers(): Promise<void> {
  const linked = game.actors.filter(({ prototypeToken }) => prototypeToken.actorLink);
  const trims = new Map(linked.flatMap((actor) => d20Data(actor) ?? []).flatMap(trimOf));
  await keepReceipts([...trims.keys()], (actor) => trims.get(actor)?.entries ?? {});
  await updateActors([...trims.values()].map(({ update }) => update));
}
