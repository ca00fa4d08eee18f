export type ActorUpdate = [actor: Actor.Implementation, data: Actor.UpdateData];

/**
 * Updates many actors: all those of the world in one write, and each unlinked token's in a write of its own.
 * Values that this client thinks are unchanged are sent too, so that of two crossed writes the later counts whole.
 */
export async function updateActors(updates: readonly ActorUpdate[]): Promise<void> {
  const inWorld = updates.filter(([actor]) => !actor.isToken).map(([actor, data]) => ({ ...data, _id: actor.id }));
  const results = await Promise.allSettled([
    inWorld.length && Actor.updateDocuments(inWorld, { diff: false }),
    ...updates.filter(([actor]) => actor.isToken).map(([actor, data]) => actor.update(data, { diff: false })),
  ]);
  for (const result of results) if (result.status === "rejected") throw result.reason;
}
