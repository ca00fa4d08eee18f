import { VISIBILITIES } from "../../foundry/audience";
import { withSchema } from "../../foundry/documents/data-model";
import { actorRefSchema, flag, group, integer, list, oneOf, optionalInteger, text } from "../../foundry/fields";
import { refuse } from "../../foundry/text";
import { CardData } from "../../ledger/card-model";
import { repliesTo, type RollCard } from "../rolls/roll-card-model";

declare module "../../ledger/card-model" {
  interface CardTypes {
    request: RequestCard;
  }
}

const requestSchema = () => ({
  asked: list(group({ ...actorRefSchema(), difficulty: integer(0, 0) })),
  note: text(),
  /** The name of the Skill that the GM suggests. */
  skill: text(),
  visibility: oneOf(VISIBILITIES),
  target: optionalInteger(0),
  /** What happens at each rank or better, lowest first. */
  outcomes: list(group({ rank: integer(0, 0), label: text() })),
  fortune: group({ good: text(), bad: text() }),
  /** Whether those asked roll against each other. */
  contest: flag(),
});

/** The GM asks for rolls. Each answer is its roller's own message, which names this one; the card gathers them. */
export class RequestCard extends withSchema(CardData, requestSchema) {
  /** Each actor's first answer that still stands, by uuid. */
  get answers(): Map<string, RollCard> {
    return new Map(
      repliesTo(this.key())
        .reverse()
        .map((card) => [card.actor.uuid, card]),
    );
  }
}

export function requireUnanswered(request: RequestCard, uuid: string): void {
  const { name = "" } = request.asked.find((one) => one.uuid === uuid) ?? {};
  if (request.answers.has(uuid)) refuse("SF.Refusal.Answered", { name });
}
