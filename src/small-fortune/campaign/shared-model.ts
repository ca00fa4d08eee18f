import { withSchema } from "../../foundry/documents/data-model";
import { text } from "../../foundry/fields";
import { FortuneActorData } from "../actors/actor-model";

/** A ship, a hideout or anything else that the party has together. It has Traits, Skills, Stuff and a track. */
export class SharedData extends withSchema(FortuneActorData, () => ({
  concept: text(),
  /** The id of the Skill it fights with. */
  usualSkill: text(),
})) {
  static linked = true;

  override get belongsToParty(): boolean {
    return true;
  }
}

/**
 * For `preCreateActor`: every player owns a new shared actor, unless its maker says who does or it is a duplicate.
 * Foundry lets only a GM set ownership, so one that a player makes stays that player's.
 */
export function shareWithPlayers(actor: Actor.Implementation, given: Actor.CreateData): void {
  if (actor.type !== "shared" || !game.user.isGM || given.ownership?.default || actor._stats.duplicateSource) return;
  actor.updateSource({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } });
}
