import type { Audience } from "../../host/audience";
import { announce } from "../../host/hooks";
import { notify, refuse, t } from "../../host/text";
import { refTo } from "../../models/cards/card";
import type { D20Data } from "../../models/fortunes-die/actor";
import { ABILITIES } from "../../rules/fortunes-die/ability";
import { outcomeOf, type Outcome } from "../../rules/fortunes-die/outcome";
import { basesOf, statsOf } from "../../rules/fortunes-die/stats";
import type { Change, Tally } from "../../rules/fortunes-die/tally";
import { stamp, type Draft } from "../append";
import { postWithEntry } from "../post";
import { inTurn } from "../queue";
import type { Amount } from "./amount";
import { ownD20 } from "./guards";

declare module "../../host/hooks" {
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
export function ignore(key: string, actor: Actor.Implementation, values: Record<string, string> = {}): null {
  notify(t(key, { name: actor.name, ...values }));
  return null;
}

/** Completes a draft with the sheet as it stands. */
export const against = (data: D20Data, draft: Draft<Change>): Draft<Change> & Change => ({
  ability: "",
  amount: 0,
  origin: "",
  ...draft,
  bases: Object.values(basesOf(data)),
  bonuses: ABILITIES.map((ability) => data.abilities[ability].bonus),
  level: data.hitDice.length,
});

/** What a change would do. */
export function foresee(data: D20Data, draft: Draft<Change>): Outcome {
  const entry = against(data, draft);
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
  return inTurn(`${actor.uuid} change`, async () => {
    const data = ownD20(actor);
    const entry = against(data, { amount: amount.amount ?? 0, ...draft });
    const { reason, label, ability } = entry;
    const outcomes = [{ actor: refTo(actor), ...foresee(data, entry) }];
    const system = { ...amount, amount: entry.amount, reason, label, ability, formula: roll?.formula, outcomes };
    // Core shows everyone that a whispered roll was made, and what befalls the GM's creatures should leave no trace.
    const rolls = roll && actor.hasPlayerOwner ? [roll] : [];
    const message = await postWithEntry(data, { type: "d20Change", system, rolls, audience }, (state) => {
      check?.(state);
      return entry;
    });
    announce("smallFortune.d20Change", actor, entry, message);
    return message;
  });
}

export function requireLiving(actor: Actor.Implementation, { dead }: Tally): void {
  if (dead) refuse("SF.D20.Notice.Dead", { name: actor.name });
}
