import { labelled } from "../../foundry/fields";
import { FortuneActorData, fortuneActorSchema } from "./actor-model";

export class ObjectData extends FortuneActorData {
  static override bars = ["damage"];

  static override defineSchema() {
    return labelled(fortuneActorSchema());
  }
}
