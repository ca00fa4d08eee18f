/** The format in which this release stores worlds. */
export const FORMAT = 3;

/**
 * Gives the update that brings one document up to date, or nothing if it already is. It must be safe to repeat:
 * an interrupted upgrade starts again, and an unlinked token's actor is seen after its base actor has changed.
 */
type Step<Document> = (document: Document) => object | undefined;

export interface Migration {
  name: string;
  /** The format that it leads to. */
  format: number;
  Actor?: Step<Actor.Implementation>;
  Item?: Step<Item.Implementation>;
  ChatMessage?: Step<ChatMessage.Implementation>;
  Combat?: Step<Combat.Implementation>;
  Combatant?: Step<Combatant.Implementation>;
}

/** Features add theirs during "init". Those of one format run in that order. They are fetched only for an upgrade. */
export const MIGRATIONS: (() => Promise<Migration>)[] = [];
