// What each side would do if its exchange were resolved now.
import { NpcData } from "../actors/npc-model";
import { afterPaying } from "../rules/combat/engagement";
import { burnOf, mayBurn } from "../rules/combat/exchange";
import { emptyChoice, planRoll, type Choice, type Plan, type Roller } from "../rules/rolls/plan";
import type { Board, Fighter, Side } from "./board";
import type { Stance } from "./fight-model";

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
    .filter(({ bout }) => bout !== null)
    .sort((a, b) => b.seq - a.seq)[0];

/** A choice with at least the difficulty that the GM set. */
export const onTerms = ({ difficulty }: Side, choice: Choice): Choice => ({
  ...choice,
  difficulty: Math.max(difficulty, choice.difficulty),
});

/** What the sheet alone says: an NPC's usual Skill and standing burn, or a character's best Skill. */
export function usualIntent({ data }: Fighter): Intent {
  if (data instanceof NpcData) {
    const skill = data.parent.items.has(data.usualSkill) ? data.usualSkill : "";
    return { choice: { ...emptyChoice(), skill }, burn: data.standingBurn };
  }
  const skills = data?.roller().rollItems.filter(({ type }) => type === "skill") ?? [];
  return { choice: { ...emptyChoice(), skill: skills.sort((a, b) => b.level - a.level)[0]?.id ?? "" }, burn: "" };
}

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
  if (!fighter.data || fighter.rank !== null) return { declarations: [], left: null };
  let left = fighter.data.roller();
  const declare = (side: Side): Declaration => {
    const stance = currentStance(side);
    if (stance?.ready) {
      const plan = planRoll(left, onTerms(side, stance.choice));
      if (!plan.problem && plan.drama <= stance.drama && mayBurn(burnOf(stance.burn), side.advantage)) {
        left = afterPaying(left, plan);
        return { side, choice: stance.choice, burn: stance.burn, plan, locked: true, lapsed: false, ready: true };
      }
    }
    const intent = remembered(side);
    const plan = planRoll(left, onTerms(side, intent.choice));
    // Nobody can declare against an opponent they cannot see, so they fight as they last did.
    const ready = !fighter.player || side.foe.combatant.hidden;
    return { side, ...intent, plan, locked: false, lapsed: !!stance?.ready, ready };
  };
  const seq = (side: Side) => currentStance(side)?.seq ?? Number.MAX_SAFE_INTEGER;
  const open = fighter.sides.filter(({ done }) => !done).sort((a, b) => seq(a) - seq(b));
  return { declarations: open.map(declare), left };
}

/** Every declaration on the board. An unopposed target declares nothing. */
export function declaredOn({ fighters }: Board): Map<Side, Declaration> {
  const all = [...fighters.values()].flatMap((fighter) => declarationsOf(fighter).declarations);
  return new Map(all.map((declaration) => [declaration.side, declaration]));
}

/** The pairs still to fight this round, and those of them that wait for nobody. */
export function readiness(board: Board, declared = declaredOn(board)) {
  const open = [...board.pairs.values()].filter(([{ done }]) => !done);
  return { declared, open, ready: open.filter((pair) => pair.every((side) => declared.get(side)?.ready ?? true)) };
}
