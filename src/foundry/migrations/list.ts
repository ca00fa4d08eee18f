type Source = { type: string; system: Record<string, unknown> };

/**
 * The update that brings one stored document up to date, or nothing if it already is. It must be safe to repeat:
 * an interrupted upgrade starts again, and an unlinked token's actor is seen after its base actor has changed.
 */
export type Step = (source: Source) => object | undefined;

export type Migration = { name: string; format: number } & Partial<
  Record<"Actor" | "Item" | "ChatMessage" | "Combat" | "Combatant", Step>
>;

/** The format in which this release stores worlds. */
export const FORMAT = 2;

/** Oldest first. Format 2 only adds to format 1, so it needs none. */
export const MIGRATIONS: Migration[] = [];
