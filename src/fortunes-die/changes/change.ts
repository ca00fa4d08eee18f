import { refTo } from "../../foundry/actors";
import type { Audience } from "../../foundry/audience";
import { callHook } from "../../foundry/hooks";
import { enqueue } from "../../foundry/queue";
import { notify, refuse, t } from "../../foundry/text";
import { stamp, type Draft } from "../../ledger/append";
import { postWithEntry } from "../../ledger/post";
import type { D20Data } from "../actors/actor-model";
import { ownD20 } from "../actors/guards";
import { ABILITIES } from "../rules/ability";
import { outcomeOf, type Outcome } from "../rules/outcome";
import { basesOf, statsOf } from "../rules/stats";
import type { Change, Tally } from "../rules/tally";
import type { Amount } from "./amount";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    /** `change.reason` says which action it was. */
    "smallFortune.d20Change": (
      actor: Actor.Implementation,
      change: Draft<Change>,
      message: ChatMessage.Implementation,
    ) => void;
  }
}

/** A change's card, or null where there was nothing to change. */
export type Changed = Promise<ChatMessage.Stored | null>;

/** Says why an action that was properly asked for changes nothing. */
export function notifyNoChange(key: string, actor: Actor.Implementation, values: Record<string, string> = {}): null {
  notify(t(key, { name: actor.name, ...values }));
  return null;
}

/** Completes a draft with the sheet as it stands. */
export const completeEntry = (data: D20Data, draft: Draft<Change>): Draft<Change> & Change => ({
  ability: "",
  amount: 0,
  origin: "",
  ...draft,
  bases: Object.values(basesOf(data)),
  bonuses: ABILITIES.map((ability) => data.abilities[ability].bonus),
  level: data.hitDice.length,
});

/** What a change would do. */
export function previewChange(data: D20Data, draft: Draft<Change>): Outcome {
  const entry = completeEntry(data, draft);
  const later = data.replay({ ...data.ledger, foreseen: { ...stamp(data, entry), ...entry } });
  return outcomeOf(data.stats, statsOf(data, later));
}

interface Telling extends Partial<Amount> {
  audience?: Audience;
  /** Refuses if the change no longer applies. It is run again if someone else's change gets in first. */
  check?: (state: Tally) => unknown;
}

/** Makes one change to one actor: an entry and its card, which can be undone from either. */
export function makeChange(
  actor: Actor.Implementation,
  draft: Draft<Change>,
  { roll, audience, check, ...amount }: Telling = {},
): Promise<ChatMessage.Stored> {
  // In turn, so that each card starts from where the last one ended.
  return enqueue(`${actor.uuid} change`, async () => {
    const data = ownD20(actor);
    const entry = completeEntry(data, { amount: amount.amount ?? 0, ...draft });
    const { reason, label, ability } = entry;
    const outcomes = [{ actor: refTo(actor), ...previewChange(data, entry) }];
    const system = { ...amount, amount: entry.amount, reason, label, ability, formula: roll?.formula, outcomes };
    // Core shows everyone that a whispered roll was made, and what befalls the GM's creatures should leave no trace.
    const rolls = roll && actor.hasPlayerOwner ? [roll] : [];
    const message = await postWithEntry(data, { type: "d20Change", system, rolls, audience }, (state) => {
      check?.(state);
      return entry;
    });
    callHook("smallFortune.d20Change", actor, entry, message);
    return message;
  });
}

export function requireLiving(actor: Actor.Implementation, { dead }: Tally): void {
  if (dead) refuse("SF.D20.Notice.Dead", { name: actor.name });
}
