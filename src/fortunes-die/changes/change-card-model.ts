import type { ActorRef } from "../../foundry/actors";
import { actorRefSchema, flag, group, integer, labelled, list, text } from "../../foundry/fields";
import { CardData, cardSchema } from "../../ledger/card-model";
import type { Ability } from "../rules/ability";
import type { Outcome } from "../rules/outcome";

const shift = () => ({ before: integer(), after: integer() });

/** A change to one actor or to the party, with how each stood before and after. Its one step is the change itself. */
export class D20ChangeCard extends CardData {
  declare reason: string;
  declare label: string;
  declare ability: Ability | "";
  declare amount: number;
  /** How the amount came about, where it was rolled or halved. */
  declare formula: string;
  declare rolled: number;
  declare halved: boolean;
  declare outcomes: (Outcome & { actor: ActorRef })[];

  static override defineSchema() {
    return labelled({
      ...cardSchema(),
      reason: text(),
      label: text(),
      ability: text(),
      amount: integer(),
      formula: text(),
      rolled: integer(),
      halved: flag(),
      outcomes: list(
        group({
          actor: group(actorRefSchema()),
          shifts: list(group({ subject: text(), ...shift() })),
          begun: list(text()),
          ended: list(text()),
        }),
      ),
    });
  }

  override get actors(): string[] {
    return this.outcomes.map(({ actor }) => actor.uuid);
  }
}
