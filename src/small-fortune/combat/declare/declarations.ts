// What each side would do if its exchange were resolved now.
import { afterPaying } from "../../rules/combat/engagement";
import { burnOf, mayBurn } from "../../rules/combat/exchange";
import { emptyChoice, planRoll, type Choice, type Plan, type Roller } from "../../rules/rolls/plan";
import type { Board, Side } from "../board";
import type { Stance } from "../fight-model";
import { rollerOf, type Fighter } from "../fighter";
import { fightingSkill, hasChosenSkill } from "./fighting-skill";

export interface Intent {
  choice: Choice;
  burn: string;
}

export interface Declaration extends Intent {
  side: Side;
  plan: Plan;
  /** It was declared for this exchange, and still holds as agreed. */
  locked: boolean;
  /** It was declared, but its points were spent elsewhere or its burn is no longer allowed. */
  lapsed: boolean;
  /** Resolve need not wait for it. */
  ready: boolean;
}

/** The stance declared for a side's coming exchange, if there is one. */
export function currentStance({ fighter, foe, bout }: Side): Stance | undefined {
  const stance = fighter.stances[foe.id];
  return stance?.bout === bout ? stance : undefined;
}

export const lastDeclared = ({ stances }: Fighter): Stance | undefined =>
  Object.values(stances)
    .filter(({ bout, ambush }) => bout !== null && !ambush)
    .sort((a, b) => b.seq - a.seq)[0];

/** What the sheet alone says. The Skill that one fights with is no guide to an argument or a chase. */
export function usualIntent({ data, stuff, inContest, burn }: Fighter): Intent {
  const skill = data && !stuff && !inContest ? fightingSkill(data) : "";
  return { choice: { ...emptyChoice(), skill }, burn };
}

/** Whether someone has said what a player's fighter rolls, in this fight or an earlier one. */
export const hasKnownSkill = (fighter: Fighter): boolean =>
  !!lastDeclared(fighter) || (!fighter.inContest && !!fighter.data && hasChosenSkill(fighter.data));

const ifLegal = (burn: string, { advantage }: Side): string => (mayBurn(burnOf(burn), advantage) ? burn : "");

/** Last time's choices, without their points or their burn. Only an NPC's standing burn is made unasked. */
function remembered(side: Side): Intent {
  const { fighter, foe } = side;
  const own = fighter.stances[foe.id];
  const usual = usualIntent(fighter);
  const kept = own?.bout == null ? undefined : own;
  const { choice } = kept ?? (fighter.player ? lastDeclared(fighter) : undefined) ?? usual;
  return { choice: { ...choice, spend: [] }, burn: ifLegal(usual.burn, side) };
}

/** The burn that a side is offered again: the last one against this opponent, unless it was for an Action. */
export function lastBurn(side: Side): string {
  const burn = side.fighter.stances[side.foe.id]?.burn ?? "";
  return burnOf(burn)?.get === "action" ? "" : ifLegal(burn, side);
}

/** The intents, by opponent, of a fighter who asks to do all as last time, burns included. */
export const burningAgain = (fighter: Fighter): Record<string, Intent> =>
  Object.fromEntries(
    declarationsOf(fighter).declarations.map(({ side, choice, burn }) => [
      side.foe.id,
      { choice, burn: lastBurn(side) || burn },
    ]),
  );

/** A fighter's declarations for the exchanges still to come this round, and what those leave them to spend. */
export function declarationsOf(fighter: Fighter): { declarations: Declaration[]; left: Roller | null } {
  if (fighter.rank !== null || !fighter.sides.length) return { declarations: [], left: null };
  let left = rollerOf(fighter);
  const declare = (side: Side): Declaration => {
    const stance = currentStance(side);
    if (stance?.ready) {
      const plan = planRoll(left, stance.choice, side.modifiers);
      if (!plan.problem && plan.drama <= stance.drama && mayBurn(burnOf(stance.burn), side.advantage)) {
        left = afterPaying(left, plan);
        return { side, choice: stance.choice, burn: stance.burn, plan, locked: true, lapsed: false, ready: true };
      }
    }
    const intent = remembered(side);
    const plan = planRoll(left, intent.choice, side.modifiers);
    // Nobody can declare against an opponent they cannot see, so they fight as they last did, or the GM is asked.
    const isKnown = () => hasKnownSkill(fighter) || fighter.stances[side.foe.id]?.bout != null;
    const ready = !fighter.player || (side.foe.combatant.hidden && isKnown());
    return { side, ...intent, plan, locked: false, lapsed: !!stance?.ready, ready };
  };
  const seq = (side: Side) => currentStance(side)?.seq ?? Number.MAX_SAFE_INTEGER;
  const open = fighter.sides.filter(({ done }) => !done).sort((a, b) => seq(a) - seq(b));
  return { declarations: open.map(declare), left };
}

/** Every declaration on the board. An unopposed target declares nothing. */
function declaredOn({ fighters }: Board): Map<Side, Declaration> {
  const all = [...fighters.values()].flatMap((fighter) => declarationsOf(fighter).declarations);
  return new Map(all.map((declaration) => [declaration.side, declaration]));
}

/** The pairs still to fight this round, and those of them that wait for nobody. */
export function readiness(board: Board, declared = declaredOn(board)) {
  const open = [...board.pairs.values()].filter(([{ done }]) => !done);
  return { declared, open, ready: open.filter((pair) => pair.every((side) => declared.get(side)?.ready ?? true)) };
}
