import { itemCalled } from "../../foundry/items";
import { refuse } from "../../foundry/text";
import { ownData } from "../../small-fortune/actors/actor-model";
import { actingActors } from "../../small-fortune/rolls/acting";
import { bareRoll } from "../../small-fortune/rolls/bare-roll";
import { startRoll } from "../../small-fortune/rolls/start-roll";
import type { RollTerms } from "./terms";

export interface Manner {
  dialog: boolean;
  opener?: object;
}

/** Rolls plain dice, or a Skill for each acting character in turn; one who lacks the Skill is Unskilled. */
export async function rollTerms(terms: RollTerms, { dialog, opener }: Manner): Promise<void> {
  const { dice, skill, difficulty, target, visibility, note } = terms;
  if (dice !== null) return void (await bareRoll({ dice, difficulty, target, visibility, name: note }));
  const actors = actingActors().map((actor) => ownData(actor).parent);
  if (!actors.length) refuse("SF.Link.NoRoller");
  for (const actor of actors) {
    const options = { skill: itemCalled(actor, "skill", skill), difficulty, visibility, dialog: dialog || !skill };
    if (!(await startRoll(actor, options, { target, note, opener, fixedVisibility: !!visibility }))) return;
  }
}
