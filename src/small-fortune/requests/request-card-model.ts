import type { ActorRef } from "../../foundry/actors";
import { VISIBILITIES, type Visibility } from "../../foundry/audience";
import {
  actorRefSchema,
  flag,
  group,
  integer,
  labelled,
  list,
  oneOf,
  optionalInteger,
  text,
} from "../../foundry/fields";
import { CardData, cardSchema } from "../../ledger/card-model";
import { repliesTo, type RollCard } from "../rolls/roll-card-model";

/** The GM asks for rolls. Each answer is its roller's own message, which names this one; the card gathers them. */
export class RequestCard extends CardData {
  declare asked: (ActorRef & { difficulty: number })[];
  declare note: string;
  /** The name of the Skill that the GM suggests. */
  declare skill: string;
  declare visibility: Visibility;
  declare target: number | null;
  /** What happens at each rank or better, lowest first. */
  declare outcomes: { rank: number; label: string }[];
  declare fortune: { good: string; bad: string };
  /** Whether those asked roll against each other. */
  declare contest: boolean;

  static override defineSchema() {
    return labelled({
      ...cardSchema(),
      asked: list(group({ ...actorRefSchema(), difficulty: integer(0, 0) })),
      note: text(),
      skill: text(),
      visibility: oneOf(VISIBILITIES),
      target: optionalInteger(0),
      outcomes: list(group({ rank: integer(0, 0), label: text() })),
      fortune: group({ good: text(), bad: text() }),
      contest: flag(),
    });
  }

  /** Each actor's first answer that still stands, by uuid. */
  get answers(): Map<string, RollCard> {
    return new Map(
      repliesTo(this.key())
        .reverse()
        .map((card) => [card.actor.uuid, card]),
    );
  }
}
