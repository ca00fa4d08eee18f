type BarEdit = (actor: Actor.Implementation, value: number, isDelta: boolean) => Promise<unknown>;

/** Our bars are derived from the ledger, so an edit on the token HUD runs an action where core would store a number. */
export const BAR_EDITS: Record<string, BarEdit | undefined> = {};
