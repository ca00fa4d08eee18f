// The GM's rulings on a fight, a pair or a fighter.
import { hashOf } from "../../common/ids";
import { requireGM } from "../../foundry/guards";
import { parseInteger, refuse, shortText } from "../../foundry/text";
import { deletion } from "../../foundry/versions";
import { readLevel } from "../damage/hit";
import { readDifficulty } from "../rolls/choice";
import { nextSeqOf } from "../rules/combat/engagement";
import { MAX_DIFFICULTY } from "../rules/rolls/plan";
import { MAX_RANK } from "../rules/rolls/rank";
import type { Board, Side } from "./board";
import { writeFight, writeFighters, type FightChange } from "./engage";
import { fighterData, fightOf, ORDERS, type Condition, type Numbers } from "./fight-model";
import type { Fighter } from "./fighter";
import { payForStuff } from "./join";

export const setOrder = ({ fight }: Board, given: string): Promise<void> =>
  writeFight(fight, { order: ORDERS.find((order) => order === given) ?? "auto" });

export function setTerms({ fight }: Board, side: Side, given: { difficulty?: unknown; defenseOnly?: boolean }) {
  const { difficulty, ...others } = given;
  const terms = difficulty === undefined ? others : { ...others, difficulty: readDifficulty(difficulty) };
  return writeFight(fight, { pairs: { [side.key]: { terms: { [side.fighter.id]: terms } } } });
}

/** Makes a fighter an unopposed target of this rank. Blank lets it fight back again. */
export async function setRank({ fight }: Board, { id, stuff }: Fighter, given: unknown): Promise<void> {
  const rank = given === "" ? null : parseInteger(given, "SF.Field.rank", 0, MAX_RANK);
  if (stuff && rank === null) await payForStuff(fight.parent, stuff);
  await writeFight(fight, { unopposed: { [id]: { rank } } });
}

/** `fighter` is a combatant's id or a mob's. With neither it nor `pair`, the condition is on the whole fight. */
export function addCondition(
  { fight }: Board,
  given: { name: unknown; dice: unknown },
  { fighter = "", pair = "" }: Partial<Pick<Condition, "fighter" | "pair">>,
): Promise<void> {
  const name = shortText(given.name) || refuse("SF.Refusal.ConditionName");
  const dice = parseInteger(given.dice, "SF.Field.dice", -MAX_DIFFICULTY, MAX_DIFFICULTY);
  const condition = { seq: nextSeqOf(fight.conditions), name, dice, fighter, pair };
  return writeFight(fight, { conditions: { [hashOf([name, fighter, pair].join())]: condition } });
}

export const removeCondition = ({ fight }: Board, key: string): Promise<void> =>
  writeFight(fight, { conditions: deletion([key]) } as FightChange);

/** A fighter with the rest of its mob. */
export const withMob = ({ fighters }: Board, fighter: Fighter): Fighter[] =>
  fighter.mob ? [...fighters.values()].filter(({ mob }) => mob === fighter.mob) : [fighter];

export function setNumbers(board: Board, fighter: Fighter, numbers: Partial<Numbers>): Promise<void> {
  requireGM();
  return writeFighters(
    board,
    withMob(board, fighter).map((member) => [member, { numbers }]),
  );
}

/** Deals a hit by hand to a fighter whose wounds belong to the fight. */
export function addFightHit({ fight }: Board, { id }: Fighter, given: unknown): Promise<void> {
  const hit = { seq: nextSeqOf(fight.hits), fighter: id, level: readLevel(given) };
  return writeFight(fight, { hits: { [foundry.utils.randomID()]: hit } });
}

export const removeFightHit = ({ fight }: Board, key: string): Promise<void> =>
  writeFight(fight, { hits: deletion([key]) } as FightChange);

/** Keeps a removed fighter's number from being given to another of its name. */
export async function retireNumber(combatant: Combatant.Implementation): Promise<void> {
  const fight = fightOf(game.combats.get(combatant.parent?.id ?? ""));
  const key = hashOf(combatant.name ?? "");
  const number = fighterData(combatant)?.number ?? 0;
  if (fight && number > (fight.usedNumbers[key] ?? 0)) await writeFight(fight, { usedNumbers: { [key]: number } });
}
