import { checkOptions } from "../../foundry/api-options";
import { notify, refuse, t } from "../../foundry/text";
import { CHOICE_OPTIONS, readChoice, type ChoiceOptions } from "../rolls/choice";
import type { Burn } from "../rules/combat/exchange";
import { emptyChoice } from "../rules/rolls/plan";
import { burningAgain, hasKnownSkill } from "./declare/declarations";
import { declare as makeDeclaration, undeclared } from "./declare/declare";
import * as pairs from "./engage";
import { readBurn, type Extras } from "./extras";
import { fighterData } from "./fight-model";
import { join } from "./join";
import { resolveRound as resolve } from "./rounds/resolve";
import { addCondition } from "./rulings";

/** A combatant, or an actor or Stuff that is in the combat on show. */
type Who = Combatant.Implementation | Actor.Implementation | Item.Implementation;
type Joining = Actor.Implementation | Item.Implementation | Extras;

function combatantOf(who: Who): Combatant.Implementation | undefined {
  if (who instanceof Combatant) return who;
  const owner = who instanceof Item ? who.actor : who;
  const stuff = who instanceof Item ? who.id : "";
  return game.combat?.combatants.find(
    (one) => !!one.actor && one.actor.uuid === owner?.uuid && (fighterData(one)?.stuff ?? "") === stuff,
  );
}

function find(who: Who, other: Who = who) {
  const combatant = combatantOf(who) ?? refuse("SF.Combat.NoFighter");
  const board = pairs.boardOf(combatant.parent);
  return { board, fighter: pairs.fighterIn(board, combatant.id), foe: pairs.fighterIn(board, combatantOf(other)?.id) };
}

const listOf = (given: Joining | Joining[]): Joining[] => [...new Set([given].flat())];

/** Begins a combat of these fighters and gives everyone an opponent. */
export async function startFight(fighters: Joining[], given?: { contest?: boolean }): Promise<Combat.Implementation> {
  const { contest } = checkOptions(given, "contest") ?? {};
  const combat = await join(null, listOf(fighters), { order: contest ? "contest" : undefined });
  if (combat.combatants.size) await pairs.begin(pairs.boardOf(combat));
  return combat;
}

/** Adds fighters to the combat on show. */
export const joinFight = (fighters: Joining[], given?: { hidden?: boolean }): Promise<Combat.Implementation> =>
  join(pairs.boardOf(game.combat).fight.parent, listOf(fighters), checkOptions(given, "hidden") ?? {});

export function engage(who: Who, opponent: Who, on = true): Promise<void> {
  const { board, fighter, foe } = find(who, opponent);
  return on ? pairs.engage(board, [[fighter, foe]]) : pairs.disengage(board, pairs.sideAgainst(fighter, foe));
}

export function setAdvantage(who: Who, opponent: Who, advantage: number): Promise<void> {
  const { board, fighter, foe } = find(who, opponent);
  return pairs.setAdvantage(board, fighter, foe, advantage);
}

/** A named bonus or difficulty on the whole fight, on one fighter, or on the pair of two. */
export function addFightCondition(name: string, dice: number, who?: Who, opponent?: Who): Promise<void> {
  if (!who) return addCondition(pairs.boardOf(game.combat), { name, dice }, {});
  const { board, fighter, foe } = find(who, opponent);
  return addCondition(
    board,
    { name, dice },
    opponent ? { pair: pairs.sideAgainst(fighter, foe).key } : { fighter: fighter.id },
  );
}

/** Ready against one opponent or all of them: with these choices, or with none as last time, burns included. */
export function declare(who: Who, given?: ChoiceOptions & { against?: Who; burn?: Burn | null }): Promise<void> {
  const options = checkOptions(given, `${CHOICE_OPTIONS} against burn`);
  const { fighter, foe } = find(who, options?.against);
  const due = undeclared(fighter, foe.id).open.filter(({ side }) => !options?.against || side.foe === foe);
  if (!due.length) refuse("SF.Combat.NothingToDeclare", { name: fighter.name });
  if (!options && fighter.player && !hasKnownSkill(fighter)) notify(t("SF.Combat.NoSkillYet", { name: fighter.name }));
  const again = burningAgain(fighter);
  const actor = !fighter.stuff && fighter.data?.parent;
  const chosen = options && {
    choice: actor ? readChoice(actor, options) : emptyChoice(),
    burn: readBurn(options.burn),
  };
  return makeDeclaration(
    fighter,
    Object.fromEntries(due.map(({ side }) => [side.foe.id, chosen || again[side.foe.id]])),
  );
}

export const resolveRound = (combat: Combat.Implementation | null = game.combat ?? null) =>
  resolve(pairs.boardOf(combat).fight.parent);

export { openFightView } from "./view/fight-window";
