// Help that another player offers on a request. It is an entry in the helper's own ledger, under the request's id.
import { refTo, type ActorRef } from "../../foundry/actors";
import { audienceOf } from "../../foundry/audience";
import { refuse, t } from "../../foundry/text";
import { numberedSteps } from "../../ledger/rules/entries";
import { undoEntry } from "../../ledger/undo";
import { addEntry } from "../../ledger/write";
import type { Row } from "../../requests/request-view";
import { actOn, fortuneData } from "../actors/actor-model";
import { actingActors, ownRollers } from "../rolls/acting";
import { helpCounts } from "../rolls/modifiers";
import type { RequestCard } from "./request-card-model";

declare module "../rules/record/entry" {
  interface ReasonFields {
    helped: never;
  }
}

/** The entries with which an actor has offered to help one of those asked. */
function offers(card: RequestCard, helper: Actor.Implementation, uuid: string) {
  const place = card.asked.findIndex((asked) => asked.uuid === uuid);
  return numberedSteps(fortuneData(helper)?.ledger ?? {}, (count) => card.key(`help${place}x${count}`));
}

export const helpersOf = (card: RequestCard, uuid: string): ActorRef[] =>
  game.actors.filter((actor) => actor.hasPlayerOwner && offers(card, actor, uuid).active.length > 0).map(refTo);

/** Who helps when this player presses Help. */
const helperFor = (uuid: string): Actor.Implementation | undefined =>
  [...actingActors(), ...ownRollers()].find((actor) => !actor.isToken && fortuneData(actor) && actor.uuid !== uuid);

/** The Help button on the row of someone else who has yet to roll. */
export function helpButton(card: RequestCard, { uuid, name, open, answerKey, mayRoll }: Row) {
  const helper = helpCounts() && open && !answerKey && !mayRoll && !card.opposes && helperFor(uuid);
  if (!helper) return null;
  const pressed = offers(card, helper, uuid).active.length > 0;
  return { action: "help", text: t("SF.Help.Help"), label: t("SF.Help.HelpName", { name }), pressed };
}

/** Offers help, or takes the offer back. */
export async function toggleHelp(card: RequestCard, uuid: string): Promise<unknown> {
  const helper = helperFor(uuid) ?? refuse("SF.Refusal.NoActor");
  const { active, next } = offers(card, helper, uuid);
  if (active[0]) return undoEntry(helper, active[0]);
  const label = card.asked.find((asked) => asked.uuid === uuid)?.name;
  return actOn(helper, (data) => addEntry(data, next, { reason: "helped", label, ...audienceOf(card.parent) }));
}
