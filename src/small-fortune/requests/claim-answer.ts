import { refuse } from "../../foundry/text";
import { isActive, isClosed } from "../../ledger/rules/entries";
import { ownData } from "../actors/actor-model";
import type { RequestCard } from "./request-card-model";

export function requireUnanswered(request: RequestCard, uuid: string): void {
  const { name = "" } = request.asked.find((one) => one.uuid === uuid) ?? {};
  if (request.answers.has(uuid)) refuse("SF.Refusal.Answered", { name });
}

/**
 * What makes a roll's entry the actor's one answer to a request. An earlier answer that has no card, since that was
 * deleted or is still on its way, gives way to it.
 */
export function claimAnswer(request: RequestCard, actor: Actor.Implementation) {
  requireUnanswered(request, actor.uuid);
  const [{ ledger }, replyTo] = [ownData(actor), request.key()];
  const isRival = (key: string) => ledger[key]?.replyTo === replyTo && isActive(ledger, key) && !isClosed(ledger, key);
  return { replyTo, voids: Object.keys(ledger).filter(isRival) };
}
