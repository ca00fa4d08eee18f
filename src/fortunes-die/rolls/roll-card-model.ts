import { withSchema } from "../../foundry/documents/data-model";
import { actorRefSchema, group, integer, list, optionalInteger, text } from "../../foundry/fields";
import { CardData } from "../../ledger/card-model";
import type { Check } from "../rules/checks";

declare module "../../ledger/card-model" {
  interface CardTypes {
    d20Roll: D20RollCard;
  }
}

const d20RollSchema = () => ({
  actor: group(actorRefSchema()),
  kind: text<Check["kind"]>(),
  subject: text(),
  /** The attack's name, and its id if it has damage to roll. */
  name: text(),
  item: text(),
  formula: text(),
  /** What the dice alone showed. */
  rolled: integer(),
  addends: list(group({ kind: text(), amount: integer() })),
  total: integer(),
  dc: optionalInteger(),
  doomed: text(),
});

/** A check, save, attack or damage roll. It costs nothing, so it has no entry. */
export class D20RollCard extends withSchema(CardData, d20RollSchema) {}
