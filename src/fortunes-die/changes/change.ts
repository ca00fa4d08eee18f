import { idFrom } from "../../common/ids";
import { isUndone } from "../../ledger/rules/entries";
import { refTo } from "../../foundry/actors";
import { audienceAbout, type Audience } from "../../foundry/audience";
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

/**
 * The ids that changes with this cause have had, and the one for the next. Two people who make the change at the same
 * instant find the same id, so they write one entry between them.
 */
export function idsForCause({ parent, ledger }: D20Data, cause: string): { used: string[]; next: string } {
  const used: string[] = [];
  for (;;) {
    const next = idFrom(parent.uuid, cause, used.length);
    if (!(next in ledger) && !isUndone(ledger, next) && !game.messages.has(next)) return { used, next };
    used.push(next);
  }
}

interface ChangeOptions extends Partial<Amount> {
  audience?: Audience;
  /** Names a change that must happen once, however many people make it. */
  cause?: string;
  /** Refuses if the change no longer applies. */
  check?: (state: Tally) => unknown;
}

/** Makes one change to one actor: an entry and its card, which can be undone from either. */
export function makeChange(
  actor: Actor.Implementation,
  draft: D20Draft,
  { roll, audience = audienceAbout(actor), cause, check, ...amount }: ChangeOptions = {},
): Promise<ChatMessage.Stored> {
  return enqueue(actor.uuid, async () => {
    const data = ownD20(actor);
    check?.(data.tally);
    const entry = data.prepareEntry({ amount: amount.amount ?? 0, ...draft } as D20Draft);
    const { reason, label, ability, origin } = entry;
    const outcomes = [{ actor: refTo(actor), ...previewChange(data, entry) }];
    const system = {
      ...amount,
      amount: entry.amount,
      reason,
      label,
      ability,
      origin,
      formula: roll?.formula,
      outcomes,
    };
    // Core shows everyone that a whispered roll was made, and a change to the GM's creatures should leave no trace.
    const rolls = roll && actor.hasPlayerOwner ? [roll] : [];
    const content = summary(outcomes[0]?.actor.name, t(`SF.Reason.${reason}`), changeText(entry), label);
    const id = cause ? idsForCause(data, cause).next : undefined;
    const message = await postWithEntry(data, { type: "d20Change", id, system, rolls, audience, content }, entry);
    tellIfNoGM(outcomes.some(({ begun }) => begun.includes("dying")));
    callHook("smallFortune.d20Change", actor, entry, message);
    return message;
  });
}

export function requireLiving(actor: Actor.Implementation, { dead }: Tally): void {
  if (dead) refuse("SF.D20.Notice.Dead", { name: actor.name });
}
