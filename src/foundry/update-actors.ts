import { actorAt } from "./actors";
import { writeAll } from "./retry";

export type ActorUpdate = [actor: Actor.Implementation, data: Actor.UpdateData];

/**
 * Updates many actors: all those of the world in one write, and each unlinked token's in a write of its own.
 * One that has been deleted meanwhile is passed over. What this client thinks is unchanged is sent too.
 */
export function updateActors(updates: readonly ActorUpdate[]): Promise<void> {
  const living = ([actor]: ActorUpdate) => !!actorAt(actor.uuid);
  const [tokens, others] = [updates.filter(([actor]) => actor.isToken), updates.filter(([actor]) => !actor.isToken)];
  const batch = () => others.filter(living).map(([actor, data]) => ({ ...data, _id: actor.id }));
  return writeAll([
    ...(others.length ? [() => Actor.updateDocuments(batch(), { diff: false })] : []),
    ...tokens.map((update) => async () => living(update) && update[0].update(update[1], { diff: false })),
  ]);
}
