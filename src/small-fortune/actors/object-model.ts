import { FortuneActorData } from "./actor-model";

export class ObjectData extends FortuneActorData {
  static override bars = ["damage"];
}
