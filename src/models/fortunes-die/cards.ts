import type { Ability } from "../../rules/fortunes-die/ability";
import type { Addend, Check } from "../../rules/fortunes-die/checks";
import type { Outcome } from "../../rules/fortunes-die/outcome";
import { CardData, cardSchema, type ActorRef } from "../cards/card";
import { actorRefSchema, flag, group, integer, labelled, list, optionalInteger, text } from "../fields";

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
