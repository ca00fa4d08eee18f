import { withSchema } from "../../foundry/documents/data-model";
import { flag, nullableSchema, optionalInteger, text } from "../../foundry/fields";
import { RequestData } from "../../requests/request-model";
import type { Ability } from "../rules/ability";
import type { Save } from "../rules/stats";

declare module "../../ledger/card-model" {
  interface CardTypes {
    d20Request: D20RequestCard;
  }
}

const schema = () => ({
  /** The save or the ability. For a skill, the ability that those who lack it roll. */
  subject: text<Save | Ability>(),
  skill: text(),
  dc: optionalInteger(),
  showDC: flag(),
  /** What a failure brings, as `afflict` takes it. */
  onFailure: nullableSchema({ ability: text(), kind: text(), amount: text(), halve: flag() }),
});

/** The GM asks several characters for one save or check. */
export class D20RequestCard extends withSchema(RequestData, schema) {}
