import { labelled, text } from "../fields";
import { FortuneActorData, fortuneActorSchema } from "./fortune-actor";

export class CharacterData extends FortuneActorData {
  static linked = true;

  declare concept: string;

  static override defineSchema() {
    return labelled({ ...fortuneActorSchema(), concept: text() });
  }
}
