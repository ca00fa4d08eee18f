// Edits to what is typed on a d20 sheet that are more than saving one field.
import { splitList } from "../../common/words";
import { parseInteger, refuse } from "../../foundry/text";
import { LOWEST, MAX_AMOUNT, MAX_BASE, type Ability } from "../rules/ability";
import { MAX_HIT_DICE } from "../rules/stats";
import { d20Data, type D20Data } from "./actor-model";
import { ownD20 } from "./guards";

export type Bases = Partial<Record<Ability, number | null>>;

/** Like any edit, these also work in an unlocked compendium. */
export function editable(actor: Actor.Implementation): D20Data {
  const data = d20Data(actor);
  return data && actor.isOwner ? data : ownD20(actor);
}

/**
 * The update for some new scores. Lacking Wisdom or Charisma hides the other but does not erase it, so retyping the one
 * brings both back. Giving either to a creature that has neither gives it the other at +0.
 */
export function basesUpdate({ stored }: D20Data, given: Bases) {
  const bases = { ...given };
  if (typeof (given.wis ?? given.cha) === "number") {
    for (const ability of ["wis", "cha"] as const) {
      if (!(ability in given) && stored.abilities[ability].base === null) bases[ability] = 0;
    }
  }
  return Object.fromEntries(Object.entries(bases).map(([ability, base]) => [ability, { base }]));
}

/** A typed score. A blank or a dash is a non-ability. */
export async function setBase(actor: Actor.Implementation, ability: Ability, typed: string): Promise<void> {
  const base = /^[\s\p{Pd}−]*$/u.test(typed) ? null : parseInteger(typed, `SF.D20.Name.${ability}`, LOWEST, MAX_BASE);
  await actor.update({ system: { abilities: basesUpdate(editable(actor), { [ability]: base }) } });
}

/** The result of each starting Hit Die, as a typed list. */
export async function setHitDice(actor: Actor.Implementation, typed: string): Promise<void> {
  editable(actor);
  const results = splitList(typed.replace(/[\s+]/g, ","));
  if (!results.length || results.length > MAX_HIT_DICE) refuse("SF.D20.Refusal.HitDice", { max: MAX_HIT_DICE });
  await actor.update({
    system: { hitDice: results.map((die) => parseInteger(die, "SF.D20.HitDieResult", 1, MAX_AMOUNT)) },
  });
}
