import { MAX_POOL } from "../../rules/small-fortune/roll";
import { integer, labelled, text } from "../fields";
import { FortuneActorData, fortuneActorSchema } from "./fortune-actor";

export class NpcData extends FortuneActorData {
  declare concept: string;
  declare dice: number;

  static override defineSchema() {
    return labelled({ ...fortuneActorSchema(), concept: text(), dice: integer(3, 0, MAX_POOL) });
  }

  override get plainDice(): number {
    return this.dice;
  }
}
