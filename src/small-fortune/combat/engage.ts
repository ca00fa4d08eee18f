// Setting the board: who is in the fight, who faces whom, and the GM's rulings on them.
import type { Stored } from "../../foundry/documents/data-model";
import { withNewKeysFilled } from "../../foundry/documents/new-keys";
import type { DeepPartial } from "../../foundry/fields";
import { ownActor, requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { parseInteger, refuse } from "../../foundry/text";
import { readDifficulty } from "../rolls/choice";
import { facing, nextShift, pairKey, pairUp } from "../rules/combat/engagement";
import { MAX_RANK } from "../rules/rolls/rank";
import { isSeen, readBoard, type Board, type Fighter, type Side } from "./board";
import { fighterData, fightOf, ORDERS, type FightData, type Stance } from "./fight-model";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.engage": (first: Combatant.Implementation, second: Combatant.Implementation, on: boolean) => void;
    /** `advantage` is from the first combatant's side. */
    "smallFortune.setAdvantage": (
      first: Combatant.Implementation,
      second: Combatant.Implementation,
      advantage: number,
    ) => void;
  }
}

export const boardOf = (combat: Combat.Implementation | null | undefined): Board =>
  readBoard(fightOf(game.combats.get(combat?.id ?? "")) ?? refuse("SF.Combat.NoCombat"));

export function fighterIn({ fighters }: Board, id: string | null | undefined): Fighter {
  const fighter = fighters.get(id ?? "");
  return fighter && isSeen(fighter) ? fighter : refuse("SF.Combat.NoFighter");
}

export const sideAgainst = (fighter: Fighter, foe: Fighter): Side =>
  fighter.sides.find((side) => side.foe === foe) ?? refuse("SF.Combat.NoPair");

export async function writeFight(
  fight: FightData,
  change: DeepPartial<Stored<FightData>>,
  more: object = {},
): Promise<void> {
  requireGM();
  const system = withNewKeysFilled(fightOf(fight.parent) ?? fight, change);
  await fight.parent.update({ system, ...more } as Combat.UpdateData);
}

type StanceChange = [fighter: Fighter, foe: Fighter, change: Partial<Stance>];

/** Changes any number of stances in one write. The GM's also fixes namesakes' numbers, so they outlast a deletion. */
export async function writeStances({ fight, fighters }: Board, changes: readonly StanceChange[]): Promise<void> {
  const updates = new Map<string, { number?: number; stances?: object }>();
  for (const { id, number, combatant } of game.user.isGM ? fighters.values() : []) {
    if (number && !combatant.hidden) updates.set(id, { number });
  }
  for (const [{ id }, foe, change] of changes) {
    updates.set(id, { ...updates.get(id), stances: { ...updates.get(id)?.stances, [foe.id]: change } });
  }
  const data = [...updates].map(([_id, change]) => {
    const combatant = fight.parent.combatants.get(_id);
    const model = combatant && fighterData(combatant);
    return { _id, system: model ? withNewKeysFilled(model, change) : change };
  });
  await fight.parent.updateEmbeddedDocuments("Combatant", data as Combatant.UpdateData[]);
}

/** Pairs fighters. A player may do it for their own, the first of each pair. */
export async function engage(board: Board, pairs: readonly [Fighter, Fighter][]): Promise<void> {
  for (const [fighter, foe] of pairs) {
    for (const { out, name } of [fighter, foe]) if (out) refuse("SF.Combat.IsOut", { name });
    ownActor(fighter.combatant.actor);
    if (fighter === foe) refuse("SF.Combat.Self");
    if (fighter.rank !== null && foe.rank !== null) refuse("SF.Combat.BothTargets");
  }
  await writeStances(
    board,
    pairs.map(([fighter, foe]) => [fighter, foe, { engaged: true }]),
  );
  for (const [fighter, foe] of pairs) callHook("smallFortune.engage", fighter.combatant, foe.combatant, true);
}

/** Pairs a fighter with every token that the user has targeted. */
export function engageTargets(board: Board, fighter: Fighter): Promise<void> {
  const targets = new Set([...game.user.targets].map(({ document }) => document.uuid));
  const foes = [...board.fighters.values()].filter(
    (foe) => foe !== fighter && isSeen(foe) && targets.has(foe.combatant.token?.uuid ?? ""),
  );
  if (!foes.length) refuse("SF.Combat.NoTargets");
  return engage(
    board,
    foes.map((foe) => [fighter, foe]),
  );
}

/** The pairs that would give everyone an opponent. Friendly tokens side with the party; ambushers and targets wait. */
export function suggestedPairs({ fighters }: Board): [Fighter, Fighter][] {
  const able = [...fighters.values()]
    .filter(({ out, rank, combatant }) => !out && rank === null && !combatant.hidden)
    .map((fighter) => ({
      fighter,
      foes: fighter.sides.length,
      friend: fighter.player || fighter.combatant.token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY,
    }));
  const [party, others] = [able.filter(({ friend }) => friend), able.filter(({ friend }) => !friend)];
  return pairUp(party, others).map(([first, second]) => [first.fighter, second.fighter]);
}

/** Parts a pair. Their Advantage is kept for when they meet again. */
export async function disengage(board: Board, { fighter, foe }: Side): Promise<void> {
  requireGM();
  const parted = { engaged: false, ready: false };
  await writeStances(board, [
    [fighter, foe, parted],
    [foe, fighter, parted],
  ]);
  callHook("smallFortune.engage", fighter.combatant, foe.combatant, false);
}

export async function setAdvantage({ fight }: Board, fighter: Fighter, foe: Fighter, given: unknown): Promise<void> {
  const [advantage, key] = [parseInteger(given, "SF.Field.advantage", -1, 1), pairKey(fighter.id, foe.id)];
  const seq = nextShift(Object.values(fight.pairs[key]?.shifts ?? {}));
  const shift = { seq, round: null, value: facing(advantage, fighter.id, foe.id), undone: false };
  // Only the GM's latest word can matter, so it takes the place of the one before.
  await writeFight(fight, { pairs: { [key]: { shifts: { set: shift } } } });
  callHook("smallFortune.setAdvantage", fighter.combatant, foe.combatant, advantage);
}

export function setTerms({ fight }: Board, side: Side, given: { difficulty?: unknown; defenseOnly?: boolean }) {
  const { difficulty, ...others } = given;
  const terms = difficulty === undefined ? others : { ...others, difficulty: readDifficulty(difficulty) };
  return writeFight(fight, { pairs: { [side.key]: { terms: { [side.fighter.id]: terms } } } });
}

/** Makes a fighter an unopposed target of this rank. Blank lets it fight back again. */
export function setRank({ fight }: Board, { id }: Fighter, given: unknown): Promise<void> {
  const rank = given === "" ? null : parseInteger(given, "SF.Field.rank", 0, MAX_RANK);
  return writeFight(fight, { unopposed: { [id]: { rank } } });
}

export const setOrder = ({ fight }: Board, given: string): Promise<void> =>
  writeFight(fight, { order: ORDERS.find((order) => order === given) ?? "auto" });

/** Adds actors with no token. Each can join once: a second copy would share the first one's wounds. */
export async function addFighters({ fight }: Board, actors: readonly unknown[]): Promise<void> {
  requireGM();
  const present = new Set(fight.parent.combatants.map(({ actor }) => actor?.uuid));
  const data = actors.map(ownActor).map(({ id, uuid, name, token }) => {
    if (present.has(uuid)) refuse("SF.Combat.Present", { name });
    present.add(uuid);
    return { actorId: id, ...(token && { tokenId: token.id, sceneId: token.parent?.id, hidden: token.hidden }) };
  });
  await fight.parent.createEmbeddedDocuments("Combatant", data);
}
