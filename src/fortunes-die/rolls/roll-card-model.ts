import type { ActorRef } from "../../foundry/actors";
import { actorRefSchema, group, integer, labelled, list, optionalInteger, text } from "../../foundry/fields";
import { CardData, cardSchema } from "../../ledger/card-model";
import type { Addend, Check } from "../rules/checks";

/** A check, save, attack or damage roll. It costs nothing, so it has no steps. */
export class D20RollCard extends CardData {
  declare actor: ActorRef;
  declare kind: Check["kind"];
  declare subject: string;
  /** The attack's name, and its id if it has damage to roll. */
  declare name: string;
  declare item: string;
  declare formula: string;
  /** What the dice alone showed. */
  declare rolled: number;
  declare addends: Addend[];
  declare total: number;
  declare dc: number | null;
  declare doomed: string;

  static override defineSchema() {
    return labelled({
      ...cardSchema(),
      actor: group(actorRefSchema()),
      kind: text(),
      subject: text(),
      name: text(),
      item: text(),
      formula: text(),
      rolled: integer(),
      addends: list(group({ kind: text(), amount: integer() })),
      total: integer(),
      dc: optionalInteger(),
      doomed: text(),
    });
  }
}
