import { withSchema } from "../../foundry/documents/data-model";
import { text } from "../../foundry/fields";
import { FortuneActorData } from "./actor-model";

export class CharacterData extends withSchema(FortuneActorData, () => ({ concept: text() })) {
  static linked = true;

  override get belongsToParty(): boolean {
    return true;
  }

  /** Enough for two long sessions. It is each start of play that keeps a character's ledger short. */
  override get keptEntries(): number {
    return 400;
  }
}
