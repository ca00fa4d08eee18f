import { checkOptions } from "../../foundry/api-options";
import { ownActor, requireGM } from "../../foundry/guards";
import { refuse } from "../../foundry/text";
import { CHOICE_OPTIONS, readChoice, type ChoiceOptions } from "../rolls/choice";
import { BURNS, type Burn } from "../rules/combat/exchange";
import { burningAgain } from "./declarations";
import { declare as makeDeclaration, undeclared } from "./declare";
import * as board from "./engage";
import { resolveRound as resolve } from "./rounds/resolve";

/** A combatant, or an actor that is in the combat on show. */
type Who = Combatant.Implementation | Actor.Implementation;

const combatantOf = (who: Who) =>
  who instanceof Combatant ? who : game.combat?.combatants.find(({ actor }) => !!actor && actor.uuid === who?.uuid);

function find(who: Who, other: Who = who) {
  const combatant = combatantOf(who) ?? refuse("SF.Combat.NoFighter");
  const found = board.boardOf(combatant.parent);
  return [found, board.fighterIn(found, combatant.id), board.fighterIn(found, combatantOf(other)?.id)] as const;
}

/** Begins a combat of these actors and gives everyone an opponent. */
export async function startFight(actors: Actor.Implementation[]): Promise<Combat.Implementation> {
  requireGM();
  const fighters = [...new Set([actors].flat().map(ownActor))];
  const combat = (await Combat.create({ round: 1 })) ?? refuse("SF.Refusal.NotSaved");
  await combat.activate();
  await board.addFighters(board.boardOf(combat), fighters);
  const filled = board.boardOf(combat);
  const [first, second, third] = filled.fighters.values();
  // Two who are alone in a fight face each other, even if they are on one side.
  const duel = first && second && !third && !first.inert && !second.inert;
  await board.engage(filled, duel ? [[first, second]] : board.suggestedPairs(filled));
  return combat;
}

export function engage(who: Who, opponent: Who, on = true): Promise<void> {
  const [found, fighter, foe] = find(who, opponent);
  return on ? board.engage(found, [[fighter, foe]]) : board.disengage(found, board.sideAgainst(fighter, foe));
}

export const setAdvantage = (who: Who, opponent: Who, advantage: number): Promise<void> =>
  board.setAdvantage(...find(who, opponent), advantage);

/** Ready against one opponent or all of them: with these choices, or with none as last time, burns included. */
export function declare(who: Who, given?: ChoiceOptions & { against?: Who; burn?: Burn | null }): Promise<void> {
  const options = checkOptions(given, `${CHOICE_OPTIONS} against burn`);
  const [, fighter, foe] = find(who, options?.against);
  const { data, open } = undeclared(fighter);
  const due = open.filter(({ side }) => !options?.against || side.foe === foe);
  if (!due.length) refuse("SF.Combat.NothingToDeclare", { name: fighter.name });
  if (!options) return makeDeclaration(fighter, burningAgain(fighter));
  const burn = options.burn ? `${options.burn.give}-${options.burn.get}` : "";
  if (burn && !BURNS.has(burn)) refuse("SF.Burn.Unknown");
  const intent = { choice: readChoice(data.parent, options), burn };
  return makeDeclaration(fighter, Object.fromEntries(due.map(({ side }) => [side.foe.id, intent])));
}

export const resolveRound = (combat: Combat.Implementation | null = game.combat ?? null) =>
  resolve(board.boardOf(combat).fight.parent);
