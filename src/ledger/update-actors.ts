export type ActorUpdate = [actor: Actor.Implementation, data: Actor.UpdateData];

/** Updates many actors: all those of the world in one write, and each unlinked token's in a write of its own. */
export async function updateActors(updates: readonly ActorUpdate[]): Promise<void> {
  const inWorld = updates.filter(([actor]) => !actor.isToken).map(([actor, data]) => ({ ...data, _id: actor.id }));
  const results = await Promise.allSettled([
    inWorld.length && Actor.updateDocuments(inWorld),
    ...updates.filter(([actor]) => actor.isToken).map(([actor, data]) => actor.update(data)),
  ]);
  for (const result of results) if (result.status === "rejected") throw result.reason;
}
