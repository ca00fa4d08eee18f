import { mayActFor } from "../../foundry/guards";
import { refuse } from "../../foundry/text";
import { ownData } from "../../small-fortune/actors/actor-model";
import { actingActors, canRoll } from "../../small-fortune/rolls/acting";
import { bareRoll } from "../../small-fortune/rolls/bare-roll";
import { suggestedSkill } from "../../small-fortune/rolls/choice";
import { startRoll } from "../../small-fortune/rolls/start-roll";
import type { RollTerms } from "./terms";

/** How a link was clicked: whether it should open a dialog, and from which window. */
export interface Click {
  dialog: boolean;
  opener?: object;
}

/** A player's plain dice are their character's roll, if they act as just one. */
function playersCharacter(): Actor.Implementation | undefined {
  const actors = game.user.isGM ? [] : actingActors().filter((actor) => canRoll(actor) && mayActFor(actor));
  return actors.length === 1 ? actors[0] : undefined;
}

/** Rolls plain dice, or a Skill for each acting character in turn; one who lacks the Skill is Unskilled. */
export async function rollTerms(terms: RollTerms, { dialog, opener }: Click): Promise<unknown> {
  const { dice, difficulty, bonus, target, visibility } = terms;
  if (dice !== null) {
    return bareRoll({ dice, difficulty, bonus, target, visibility, name: terms.note }, { actor: playersCharacter() });
  }
  const actors = actingActors().map((actor) => ownData(actor).parent);
  if (!actors.length) refuse("SF.Link.NoRoller");
  for (const actor of actors) {
    const { skill, note } = suggestedSkill(actor, terms.skill, terms.note);
    const options = { skill, difficulty, bonus, visibility, dialog: dialog || !terms.skill };
    if (!(await startRoll(actor, options, { target, note, opener, fixedVisibility: !!visibility }))) break;
  }
}
