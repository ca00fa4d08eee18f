import { withSchema } from "../../foundry/documents/data-model";
import { flag, text } from "../../foundry/fields";
import { FortuneActorData } from "./actor-model";

const schema = () => ({
  concept: text(),
  /** The id of the Skill it fights with; "none" for no Skill, blank until it has been asked. */
  usualSkill: text(),
  /** Its player takes Trivial hits without being asked. */
  takesTrivialHits: flag(),
});

export class CharacterData extends withSchema(FortuneActorData, schema) {
  static linked = true;

  override get belongsToParty(): boolean {
    return true;
  }

  /** Enough for two long sessions. It is each start of play that keeps a character's ledger short. */
  override get keptEntries(): number {
    return 400;
  }
}
