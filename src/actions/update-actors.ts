export type ActorUpdate = [actor: Actor.Implementation, data: Actor.UpdateData];

/** Updates many actors: all those of the world in one write, and each unlinked token's in a write of its own. */
export async function updateActors(updates: readonly ActorUpdate[]): Promise<void> {
  const batch = updates.filter(([actor]) => !actor.isToken).map(([actor, data]) => ({ ...data, _id: actor.id }));
  await Promise.all([
    batch.length && Actor.updateDocuments(batch),
    ...updates.filter(([actor]) => actor.isToken).map(([actor, data]) => actor.update(data)),
  ]);
}
