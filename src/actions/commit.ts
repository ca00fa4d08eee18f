import { deletion } from "../host/generation";
import { refuse } from "../host/text";
import { actorAt } from "../models/cards/card";
import type { Keeper } from "../models/ledger";
import { isUndone, nextSeq, undoKey, type Entry, type Ledger } from "../rules/ledger";
import { insist } from "./insist";
import { updateActors, type ActorUpdate } from "./update-actors";
import { Arrivals, Claim, foldedKeys, signature, watching } from "./watch";

export type Draft<Change> = Partial<Change> & { reason: string; label?: string };

/** Works out an entry from the actor's state, or refuses. It is called again later, so it must change nothing. */
export type Drafter<Change, State> = (state: State) => Draft<Change>;

const turns = new Map<string, Promise<unknown>>();

/** Runs this client's jobs on one subject one after another, so that each sees what the last one did. */
export function inTurn<T>(subject: string, job: () => Promise<T>): Promise<T> {
  const turn = (turns.get(subject) ?? Promise.resolve()).then(job, job);
  turns.set(subject, turn);
  return turn;
}

/** Completes a draft as the next entry of this ledger. */
export const stamp = <Change extends object>(keeper: Keeper<Change>, draft: Draft<Change>): Draft<Change> & Entry => ({
  label: "",
  ...draft,
  seq: nextSeq(keeper.ledger),
  time: Date.now(),
  by: game.user.id,
});

/** Takes an entry back as if it had never been written, so that its step is open again. */
export async function withdraw(actor: Actor.Implementation, key: string): Promise<void> {
  await insist(() => updateActors([[actor, { system: { ledger: deletion([key]) } }]]));
}

/** Takes back a card that should not have been, with its entries and whatever steps of it were answered meanwhile. */
export async function retract(keepers: readonly Keeper[], key: string, unmake: () => Promise<unknown>): Promise<void> {
  const voiding = (keeper: Keeper): ActorUpdate => {
    const ledger = { ...deletion([key]), [undoKey(key)]: stamp(keeper, { reason: "undo" }) };
    return [keeper.parent, { system: { ledger } }];
  };
  await Promise.all([insist(() => updateActors(keepers.map(voiding))), insist(unmake)]);
}

/** What stands or falls with an entry. */
export interface Company<Change> {
  /** A document of its own, such as its card. */
  companion?: { make: () => Promise<unknown>; unmake: () => Promise<unknown> };
  /** What else the actor stores when its ledger is this. It goes in the same write. */
  alongside?: (ledger: Ledger<Entry & Change>) => Actor.UpdateData;
}

const MOST_CHECKS = 5;
const gist = (entry?: object): string => JSON.stringify({ ...entry, seq: 0, time: 0, by: "" });

/** `commit`, for a job whose turn has already come. */
export async function commitNow<Change extends object, State>(
  { parent: actor }: Keeper<Change, State>,
  key: string,
  drafter: Drafter<Change, State>,
  { companion, alongside }: Company<Change> = {},
): Promise<boolean> {
  // Foundry builds a new data model on every update.
  const current = () => actor.system as unknown as Keeper<Change, State>;
  const arrivals = new Arrivals(current().ledger);
  const others = () =>
    Object.fromEntries(
      Object.entries(current().ledger)
        .filter(([other]) => other !== key)
        .map(([other, stored]) => [other, arrivals.standing(other, stored)]),
    );
  const isFolded = () => foldedKeys(actor).includes(key);
  if (key in current().ledger || isUndone(current().ledger, key)) return false;
  let draft = drafter(current().tally);
  const entry = stamp(current(), draft);
  const claim = new Claim();

  /** A correction is sent whole, since a rival's entry may lie under the key by the time it arrives. */
  async function put(next?: Entry): Promise<void> {
    const more = alongside?.({ ...others(), ...(next && { [key]: next as Entry & Change }) });
    const diff = next === entry || !next;
    await actor.update({ system: { ledger: next ? { [key]: next } : deletion([key]) }, ...more }, { diff });
  }

  /** Ours was written over another's, which is put back, and kept in step with that writer's own corrections. */
  async function giveWay(): Promise<void> {
    const due = () => (isFolded() ? undefined : claim.holder);
    for (let check = 0; check < MOST_CHECKS && gist(current().ledger[key]) !== gist(due()); check++) {
      await insist(() => put(due()));
    }
  }

  async function recheck(): Promise<void> {
    for (let check = 0; check < MOST_CHECKS && !isFolded(); check++) {
      const redraft = drafter(current().replay(others()));
      if (gist(redraft) === gist(draft)) return;
      draft = redraft;
      await insist(() => put({ ...stamp(current(), redraft), time: entry.time }));
    }
  }

  function follow(ledger: Ledger): void {
    arrivals.see(ledger);
    if (!isFolded()) claim.see(ledger[key]);
  }
  return watching([actor], follow, async () => {
    const results = await Promise.allSettled([put(entry), companion?.make()]);
    const failure = results.find((result) => result.status === "rejected");
    const ours = signature(claim.holder) === signature(entry);
    if (!ours && (claim.holder || (!failure && key in current().ledger))) return giveWay().then(() => false);
    try {
      if (failure) throw failure.reason;
      if (!ours) refuse("SF.Refusal.NotSaved");
      await recheck();
      return true;
    } catch (error) {
      if (companion && (ours || results[1].status === "fulfilled")) await retract([current()], key, companion.unmake);
      else if (ours && actorAt(actor.uuid)) await insist(() => put());
      throw error;
    }
  });
}

/**
 * Adds one entry to an actor's ledger, and says whether it did: of several writers of one key, the first counts.
 *
 * Foundry has no compare-and-set, so the entry is drafted anew once it is stored, against whatever got in first, and
 * then corrected or withdrawn. Its companion is sent in the same breath, so a lost connection cannot come between
 * them, and if either fails the other is taken back.
 */
export const commit: typeof commitNow = (keeper, ...rest) =>
  inTurn(keeper.parent.uuid, () => commitNow(keeper, ...rest));
