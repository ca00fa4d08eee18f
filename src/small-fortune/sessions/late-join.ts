// A character who is given out, or turns up, after the start of play is offered the session's allowance.
import { notify, refuse, t } from "../../foundry/text";
import { addEntry } from "../../ledger/write";
import { actOn } from "../actors/actor-model";
import { freeId } from "../actors/entry-ids";
import { isPresent, sessionEntry, sessionUnderWay } from "./current-session";

/** The Drama that a player's character would get by joining the session now; null if there is none to join. */
export function allowanceOffered(actor: Actor.Implementation, session = sessionUnderWay()): number | null {
  if (actor.type !== "character" || actor.pack || !actor.hasPlayerOwner) return null;
  return session && !isPresent(actor, session) ? session.allowance : null;
}

export const joinSession = (actor: Actor.Implementation): Promise<void> =>
  actOn(actor, async (data) => {
    const session = sessionUnderWay() ?? refuse("SF.Session.Over");
    if (isPresent(actor, session)) return;
    await addEntry(data, freeId(data.ledger, "join", actor.uuid, session.number), sessionEntry(data, session));
  });

function tellOfAllowance(actor: Actor.Implementation): void {
  const count = actor.isOwner ? allowanceOffered(actor) : null;
  if (count !== null) notify(t("SF.Session.LateNotice", { name: actor.name, count }));
}

export function watchForLatecomers(): void {
  Hooks.on("createActor", tellOfAllowance);
  Hooks.on("updateActor", (actor, changed) => {
    if (Object.keys(changed).some((key) => key.endsWith("ownership"))) tellOfAllowance(actor);
  });
}
