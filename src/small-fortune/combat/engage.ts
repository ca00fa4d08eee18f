// Writing to a fight, and setting who faces whom.
import type { Stored } from "../../foundry/documents/data-model";
import { withNewKeysFilled } from "../../foundry/documents/new-keys";
import type { DeepPartial } from "../../foundry/fields";
import { ownActor, requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { parseInteger, refuse } from "../../foundry/text";
import { facing, pairKey, rulingStep } from "../rules/combat/engagement";
import { isSeen, missingPairs, readBoard, type Board, type Side } from "./board";
import { fighterData, fightOf, type FightData, type FighterData, type Stance } from "./fight-model";
import type { Fighter } from "./fighter";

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

export const requireOwner = ({ combatant }: Fighter): void =>
  void (combatant.actor ? ownActor(combatant.actor) : requireGM());

export type FightChange = DeepPartial<Stored<FightData>>;

/** Unchanged values are sent too, so that of two GMs' crossed writes the later counts whole. */
export async function writeFight(fight: FightData, change: FightChange, more: object = {}): Promise<void> {
  requireGM();
  const system = withNewKeysFilled(fightOf(fight.parent) ?? fight, change);
  const saved = await fight.parent.update({ system, ...more } as Combat.UpdateData, { diff: false });
  if (!saved) refuse("SF.Refusal.NotSaved");
}

type FighterChange = DeepPartial<Stored<FighterData>>;

/** Changes any number of fighters in one write. The GM's also fixes namesakes' numbers, so they outlast a deletion. */
export async function writeFighters(board: Board, changes: readonly [Fighter, FighterChange][]): Promise<void> {
  const updates = new Map<Fighter, FighterChange>();
  for (const fighter of game.user.isGM ? board.fighters.values() : []) {
    const { number, combatant } = fighter;
    if (number && !combatant.hidden && number !== fighterData(combatant)?.number) updates.set(fighter, { number });
  }
  for (const [fighter, change] of changes) {
    const earlier = updates.get(fighter);
    updates.set(fighter, { ...earlier, ...change, stances: { ...earlier?.stances, ...change.stances } });
  }
  const data = [...updates].map(([{ id, combatant }, change]) => {
    const model = fighterData(combatant);
    return { _id: id, system: model ? withNewKeysFilled(model, change) : change };
  });
  if (data.length) await board.fight.parent.updateEmbeddedDocuments("Combatant", data as Combatant.UpdateData[]);
}

export const stanceChange = (foe: Fighter, change: Partial<Stance>): FighterChange => ({
  stances: { [foe.id]: change },
});

/** Pairs fighters. A player may do it for their own, the first of each pair. */
export async function engage(board: Board, pairs: readonly [Fighter, Fighter][]): Promise<void> {
  for (const [fighter, foe] of pairs) {
    for (const { out, name } of [fighter, foe]) if (out) refuse("SF.Combat.IsOut", { name });
    requireOwner(fighter);
    if (fighter === foe) refuse("SF.Combat.Self");
    if (fighter.rank !== null && foe.rank !== null) refuse("SF.Combat.BothTargets");
  }
  await writeFighters(
    board,
    pairs.map(([fighter, foe]) => [fighter, { standsAside: false, ...stanceChange(foe, { engaged: true }) }]),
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

/** The pairs that would give everyone an opponent. Two who are alone face each other, even if they are on one side. */
export function suggestedPairs({ fighters, pairs }: Board): [Fighter, Fighter][] {
  const [first, second, third] = fighters.values();
  const mayDuel = ({ out, rank, combatant }: Fighter) => !out && rank === null && !combatant.hidden;
  const isDuel = first && second && !third && !pairs.size && mayDuel(first) && mayDuel(second);
  return isDuel ? [[first, second]] : missingPairs([...fighters.values()]);
}

/** Starts round 1. Unless the GM has paired someone by hand, everyone gets an opponent. */
export async function begin(board: Board): Promise<void> {
  requireGM();
  const fighters = [...board.fighters.values()];
  if (!fighters.length) refuse("SF.Combat.Empty");
  if (fighters.every(({ stances }) => !Object.keys(stances).length)) await engage(board, suggestedPairs(board));
  await board.fight.parent.startCombat();
}

/** Parts a pair. Their Advantage is kept for when they meet again. */
export async function disengage(board: Board, { fighter, foe }: Side): Promise<void> {
  requireGM();
  const part = (other: Fighter) => ({
    ...stanceChange(other, { engaged: false, ready: false }),
    ...((fighter.mob || foe.mob) && { standsAside: true }),
  });
  await writeFighters(board, [
    [fighter, part(foe)],
    [foe, part(fighter)],
  ]);
  callHook("smallFortune.engage", fighter.combatant, foe.combatant, false);
}

export async function setAdvantage({ fight }: Board, fighter: Fighter, foe: Fighter, given: unknown): Promise<void> {
  const advantage = parseInteger(given, "SF.Field.advantage", -1, 1);
  const key = pairKey(fighter.id, foe.id);
  const steps = rulingStep(fight.pairs[key]?.steps ?? {}, facing(advantage, fighter.id, foe.id));
  await writeFight(fight, { pairs: { [key]: { steps } } });
  callHook("smallFortune.setAdvantage", fighter.combatant, foe.combatant, advantage);
}
