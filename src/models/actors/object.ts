import { labelled } from "../fields";
import { FortuneActorData, fortuneActorSchema } from "./fortune-actor";

export class ObjectData extends FortuneActorData {
  static override bars = ["damage"];

  static override defineSchema() {
    return labelled(fortuneActorSchema());
  }
}
