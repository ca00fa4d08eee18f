// The server puts all writes in one order, and every client sees them in it. These follow an actor's ledger through them.
import { fortuneData } from "../models/actors/fortune-actor";
import { keeperOf } from "../models/ledger";
import type { Entry, Ledger } from "../rules/ledger";

/** The keys that a start of play has summed up in the actor's opening balance. */
export const foldedKeys = (actor: Actor.Implementation): string[] =>
  Object.values(fortuneData(actor)?.ledger ?? {}).flatMap(({ carried }) => carried?.folded ?? []);

/** Runs a job, and meanwhile shows `see` each state of these actors' ledgers. */
export async function watching<T>(
  actors: readonly Actor.Implementation[],
  see: (ledger: Ledger, actor: Actor.Implementation) => void,
  job: () => Promise<T>,
): Promise<T> {
  const watched = new Map<string, Actor.Implementation>(actors.map((actor) => [actor.uuid, actor]));
  const id = Hooks.on("updateActor", ({ uuid }) => {
    const actor = watched.get(uuid);
    if (actor) see(keeperOf(actor)?.ledger ?? {}, actor);
  });
  try {
    return await job();
  } finally {
    Hooks.off("updateActor", id);
  }
}

/** Tells apart the writers of one key. A corrected entry keeps its signature. */
export const signature = (entry?: Entry): string => `${entry?.by} ${entry?.time}`;

/** Whose entry belongs under a key: the first to be stored, as its writer last corrected it, until they withdraw it. */
export class Claim {
  holder: Entry | undefined;
  readonly #beaten = new Set<string>();

  see(stored: Entry | undefined): void {
    const { holder } = this;
    if (holder && signature(stored) !== signature(holder)) this.#beaten.add(signature(stored ?? holder));
    if (!stored) this.holder = undefined;
    else if (!this.#beaten.has(signature(stored)) && stored.seq >= (holder?.seq ?? 0)) this.holder = stored;
  }
}

/** The claims on every key that a ledger gains from now on. */
export class Arrivals {
  readonly #known: Set<string>;
  readonly #claims = new Map<string, Claim>();

  constructor(ledger: Ledger) {
    this.#known = new Set(Object.keys(ledger));
  }

  see(ledger: Ledger): void {
    for (const key of Object.keys(ledger)) {
      if (!this.#known.has(key) && !this.#claims.has(key)) this.#claims.set(key, new Claim());
    }
    for (const [key, claim] of this.#claims) claim.see(ledger[key]);
  }

  /** The entry that will stand under a key, though a rival's may lie over it until that rival gives way. */
  standing<E extends Entry>(key: string, stored: E): E {
    return (this.#claims.get(key)?.holder as E | undefined) ?? stored;
  }
}
