import { actorAt } from "../foundry/actors";
import { refuse } from "../foundry/text";
import { ledgerModelOf } from "../ledger/ledger-model";
import { inOrder, isUndone, type Entry, type Ledger } from "../ledger/rules/entries";
import { isCardOnItsWay, maySeeRoll } from "./replies";
import type { Asked, RequestData } from "./request-model";

export interface Attempt {
  /** The key of its entry, which is also the id of its card. */
  key: string;
  visible: boolean;
}

/** Where one actor stands with a request. */
export function answerState(request: RequestData, { uuid, seq }: Asked) {
  const actor = actorAt(uuid);
  const ledger: Ledger<Entry & { replyTo?: string }> = ledgerModelOf(actor)?.ledger ?? {};
  const entries = inOrder(ledger);
  const attempts = entries
    .filter(({ replyTo }) => replyTo === request.replyKey || replyTo === request.key())
    .map((entry): Attempt => ({ key: entry.key, visible: maySeeRoll(entry.key, entry) }));
  const answer = attempts.findLast(({ key }) => !isUndone(ledger, key));
  // Once the ledger has been compacted past the request, an answer to it may have left.
  const closed = entries.some((entry) => entry.reason === "opening" && seq !== null && entry.seq > seq);
  const isDeleted = !!answer && !game.messages.has(answer.key) && !isCardOnItsWay(answer.key);
  return {
    actor,
    /** The attempt that counts: the latest that is not undone. */
    answer,
    /** The attempts before that one, undone or not. */
    earlier: answer ? attempts.slice(0, attempts.indexOf(answer)) : [],
    closed,
    open: !!actor && !closed && (!answer || (isDeleted && request.allowsRetry)),
  };
}

/** The request's line for an actor. Refuses if that actor was not asked, or may not roll for it any more. */
export function requireOpen(request: RequestData, { uuid, name }: Actor.Implementation): Asked {
  const asked = request.asked.find((one) => one.uuid === uuid) ?? refuse("SF.Refusal.NotAsked", { name });
  const { open, closed } = answerState(request, asked);
  return open ? asked : refuse(closed ? "SF.Refusal.Closed" : "SF.Refusal.Answered", { name });
}

/** Who sees an actor's answer. That of a hidden token is never public. */
export const answerVisibility = ({ visibility }: RequestData, { hidden }: Asked) =>
  hidden && visibility === "public" ? "gm" : visibility;
