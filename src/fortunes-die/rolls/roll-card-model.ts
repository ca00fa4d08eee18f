import { withSchema } from "../../foundry/documents/data-model";
import {
  actorRefSchema,
  flag,
  group,
  integer,
  list,
  nullableSchema,
  optionalInteger,
  text,
} from "../../foundry/fields";
import { CardData } from "../../ledger/card-model";
import { succeeds, type Check } from "../rules/checks";

declare module "../../ledger/card-model" {
  interface CardTypes {
    d20Roll: D20RollCard;
  }
}

const d20RollSchema = () => ({
  actor: group(actorRefSchema()),
  kind: text<Check["kind"]>(),
  subject: text(),
  /** The name of the attack or skill, and the attack's id if it has damage to roll. */
  name: text(),
  item: text(),
  formula: text(),
  /** What the dice alone showed. */
  rolled: integer(),
  addends: list(group({ kind: text(), amount: integer() })),
  total: integer(),
  /** For an attack on a target, its Defense. The card shows that only to those who may see the target's sheet. */
  dc: optionalInteger(),
  /** Why it failed without a roll, as `<cause>.<ability>`. */
  doomed: text(),
  target: nullableSchema({ ...actorRefSchema(), unaware: flag() }),
  /** The id of the request that it answers, or of the attack whose damage it is. */
  replyTo: text(),
  /** Whether only the GM is shown the DC. */
  secretDC: flag(),
});

/** A check, save, attack or damage roll. Only the answer to a request has an entry. */
export class D20RollCard extends withSchema(CardData, d20RollSchema) {
  override get repliesTo(): string {
    return this.replyTo;
  }

  /** Null if there was no DC or Defense to reach. */
  get success(): boolean | null {
    return this.dc === null ? null : succeeds(this, this.dc);
  }
}
