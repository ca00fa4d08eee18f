import { refTo } from "../../foundry/actors";
import type { Audience } from "../../foundry/audience";
import { tellIfNoGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { enqueue } from "../../foundry/queue";
import { notify, refuse, t } from "../../foundry/text";
import { postWithEntry, summary } from "../../ledger/post";
import { completeEntry } from "../../ledger/write";
import type { D20Data } from "../actors/actor-model";
import { ownD20 } from "../actors/guards";
import { outcomeOf, type Outcome } from "../rules/outcome";
import { statsOf } from "../rules/stats";
import { tally, type D20Draft, type D20Entry, type Tally } from "../rules/tally";
import { changeText } from "../words";
import type { Amount } from "./amount";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    /** `change.reason` says which action it was. */
    "smallFortune.d20Change": (
      actor: Actor.Implementation,
      change: D20Draft,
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

/** What a change would do. */
export function previewChange(data: D20Data, draft: D20Draft): Outcome {
  const entry = completeEntry(data, data.prepareEntry(draft)) as D20Entry;
  const later = tally({ ...data.ledger, preview: entry });
  return outcomeOf(data.stats, statsOf(data, later));
}

interface Telling extends Partial<Amount> {
  audience?: Audience;
  /** Refuses if the change no longer applies.  */
  check?: (state: Tally) => unknown;
}

/** Makes one change to one actor: an entry and its card, which can be undone from either. */
export function makeChange(
  actor: Actor.Implementation,
  draft: D20Draft,
  { roll, audience, check, ...amount }: Telling = {},
): Promise<ChatMessage.Stored> {
  return enqueue(actor.uuid, async () => {
    const data = ownD20(actor);
    check?.(data.tally);
    const entry = data.prepareEntry({ amount: amount.amount ?? 0, ...draft } as D20Draft);
    const { reason, label, ability } = entry;
    const outcomes = [{ actor: refTo(actor), ...previewChange(data, entry) }];
    const system = { ...amount, amount: entry.amount, reason, label, ability, formula: roll?.formula, outcomes };
    // Core shows everyone that a whispered roll was made, and what befalls the GM's creatures should leave no trace.
    const rolls = roll && actor.hasPlayerOwner ? [roll] : [];
    const content = summary(outcomes[0]?.actor.name, t(`SF.Reason.${reason}`), changeText(entry), label);
    const message = await postWithEntry(data, { type: "d20Change", system, rolls, audience, content }, entry);
    tellIfNoGM(outcomes.some(({ begun }) => begun.includes("dying")));
    callHook("smallFortune.d20Change", actor, entry, message);
    return message;
  });
}

export function requireLiving(actor: Actor.Implementation, { dead }: Tally): void {
  if (dead) refuse("SF.D20.Notice.Dead", { name: actor.name });
}
