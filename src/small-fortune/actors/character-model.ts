import { labelled, text } from "../../foundry/fields";
import { FortuneActorData, fortuneActorSchema } from "./actor-model";

export class CharacterData extends FortuneActorData {
  static linked = true;

  declare concept: string;

  static override defineSchema() {
    return labelled({ ...fortuneActorSchema(), concept: text() });
  }
}
