import { stepKey } from "../../rules/ledger";
import { resolveRoll, type Result } from "../../rules/small-fortune/roll";
import { actorRefSchema, group, integer, labelled } from "../fields";
import { CardData, cardSchema, type ActorRef, type Offer } from "./card";
import { throwSchema, type Throw } from "./throw";

export const fortuneStep = (count: number): string => stepKey("fortune", count);

/** Steps: the roll's own payment (blank), "fortune-N" for each Drama spent on Fortune, and "award". */
export class RollCard extends CardData {
  declare actor: ActorRef;
  declare thrown: Throw;
  /** What the GM added to the rank and to Fortune. */
  declare correction: { rank: number; fortune: number };

  static override defineSchema() {
    return labelled({
      ...cardSchema(),
      actor: group(actorRefSchema()),
      thrown: group(throwSchema()),
      correction: group({ rank: integer(), fortune: integer() }),
    });
  }

  override get actors(): string[] {
    return this.actor.uuid ? [this.actor.uuid] : [];
  }

  override get offer(): Offer | null {
    const { harmful } = this.thrown;
    return harmful.length ? { actor: this.actor, drama: 1, reason: "harmfulTrait", label: harmful.join(", ") } : null;
  }

  get undone(): boolean {
    return this.isUndone(this.actor.uuid);
  }

  /** The Fortune steps bought so far, as whether each still stands. */
  get improvements(): boolean[] {
    const steps: boolean[] = [];
    for (let count = 1; this.answer(this.actor.uuid, fortuneStep(count)); count++) {
      steps.push(!this.isUndone(this.actor.uuid, fortuneStep(count)));
    }
    return steps;
  }

  /** The result as it stands now, with Drama spent on Fortune and the GM's corrections. */
  get result(): Result {
    const { total, rank, fortune } = resolveRoll(this.thrown);
    const bought = this.improvements.filter(Boolean).length;
    return {
      total,
      rank: Math.max(0, rank + this.correction.rank),
      fortune: fortune + bought + this.correction.fortune,
    };
  }
}
