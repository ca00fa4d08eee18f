import { withSchema } from "../../foundry/documents/data-model";
import { actorRefSchema, flag, group, integer, list, text } from "../../foundry/fields";
import { CardData } from "../../ledger/card-model";
import type { Entry } from "../../ledger/rules/entries";
import type { Ability } from "../rules/ability";
import type { D20Reason } from "../rules/tally";

declare module "../../ledger/card-model" {
  interface CardTypes {
    d20Change: D20ChangeCard;
  }
}

const d20ChangeSchema = () => ({
  reason: text<D20Reason>(),
  label: text(),
  ability: text<Ability | "">(),
  amount: integer(),
  /** What its entry refers to, such as the damage roll that it takes. */
  origin: text(),
  /** How the amount came about, where it was rolled or halved. */
  formula: text(),
  rolled: integer(),
  halved: flag(),
  outcomes: list(
    group({
      actor: group(actorRefSchema()),
      shifts: list(group({ subject: text(), before: integer(), after: integer() })),
      begun: list(text()),
      ended: list(text()),
    }),
  ),
});

/** A change to one actor or to the party, with the numbers of each before and after. */
export class D20ChangeCard extends withSchema(CardData, d20ChangeSchema) {
  override get actors(): string[] {
    return this.outcomes.map(({ actor }) => actor.uuid);
  }

  override get repliesTo(): string {
    return this.reason === "d20Hurt" ? this.origin : "";
  }

  override showsEntry(entry: Entry): boolean {
    return entry.reason === "undo";
  }
}
