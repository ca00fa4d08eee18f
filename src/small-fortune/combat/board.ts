// Who faces whom, worked out afresh from the documents. Whatever points at a missing or fallen fighter drops out.
import { hashOf } from "../../common/ids";
import { sceneModifiers } from "../rolls/scene-conditions";
import { advantageAfter, facing, pairKey, pairUp } from "../rules/combat/engagement";
import type { Modifier } from "../rules/rolls/plan";
import type { FightData, Terms } from "./fight-model";
import { readFighter, type Fighter } from "./fighter";

/** One fighter's half of a pair. */
export interface Side extends Terms {
  fighter: Fighter;
  foe: Fighter;
  key: string;
  advantage: number;
  /** The pair's `bouts`. */
  bout: number;
  /** The GM's difficulty, and the conditions that apply. */
  modifiers: Modifier[];
  /** Whether it has had this round's. */
  done: boolean;
}

export type Pair = [Side, Side];

export interface Board {
  fight: FightData;
  round: number;
  fighters: Map<string, Fighter>;
  /** By key. A player's side comes first, or else the side with more opponents. */
  pairs: Map<string, Pair>;
}

/** Hidden namesakes are numbered last and do not cause numbering, so that no number gives one away. */
function numberNamesakes({ usedNumbers }: FightData, fighters: readonly Fighter[]): void {
  const byName = new Map<string, Fighter[]>();
  for (const { name } of fighters) byName.set(name, []);
  for (const fighter of fighters) byName.get(fighter.name)?.push(fighter);
  for (const [name, namesakes] of byName) {
    const seen = namesakes.filter(({ combatant }) => !combatant.hidden);
    const hidden = namesakes.filter(({ combatant }) => combatant.hidden);
    let last = Math.max(usedNumbers[hashOf(name)] ?? 0, ...namesakes.map(({ number }) => number));
    for (const fighter of seen) if (last || seen.length > 1) fighter.number ||= ++last;
    last = Math.max(last, seen.length);
    for (const fighter of hidden) if (namesakes.length > 1 || usedNumbers[hashOf(name)]) fighter.number ||= ++last;
    for (const fighter of namesakes) if (fighter.number) fighter.name += ` ${fighter.number}`;
  }
}

/** The pairs that give each of these fighters an opponent on the other side. Ambushers and targets wait. */
export function missingPairs(fighters: readonly Fighter[]): [Fighter, Fighter][] {
  const able = fighters
    .filter(({ out, rank, combatant }) => !out && rank === null && !combatant.hidden)
    .map((fighter) => ({ fighter, foes: fighter.sides.filter(({ foe }) => !foe.combatant.hidden).length }));
  const party = able.filter(({ fighter }) => fighter.friend);
  const others = able.filter(({ fighter }) => !fighter.friend);
  return pairUp(party, others).map(([first, second]) => [first.fighter, second.fighter]);
}

export function readBoard(fight: FightData): Board {
  const round = Math.max(1, fight.parent.round ?? 0);
  const all = fight.parent.combatants.map((combatant) => readFighter(fight, combatant));
  numberNamesakes(fight, all);
  const fighters = new Map(all.map((fighter) => [fighter.id, fighter]));
  const pairs = new Map<string, Pair>();
  const onScene = sceneModifiers();
  const conditions = Object.values(fight.conditions).sort((a, b) => a.seq - b.seq);

  function addSide(fighter: Fighter, foe: Fighter, key: string): Side {
    const { steps = {}, bouts = 0, terms = {} } = fight.pairs[key] ?? {};
    const { difficulty = 0, defenseOnly = false } = terms[fighter.id] ?? {};
    const named = conditions.filter(
      (on) => ["", key].includes(on.pair) && ["", fighter.id, fighter.mob].includes(on.fighter),
    );
    const side = {
      fighter,
      foe,
      key,
      advantage: facing(advantageAfter(steps), fighter.id, foe.id),
      bout: bouts,
      done: Object.values(steps).some((step) => step.round === round && !step.undone),
      difficulty,
      defenseOnly,
      modifiers: [...onScene, { name: "", dice: -difficulty }, ...named.map(({ name, dice }) => ({ name, dice }))],
    };
    fighter.sides.push(side);
    return side;
  }
  function addPair(fighter: Fighter, foe: Fighter): void {
    const key = pairKey(fighter.id, foe.id);
    if (foe.out || foe === fighter || pairs.has(key) || (fighter.rank !== null && foe.rank !== null)) return;
    pairs.set(key, [addSide(fighter, foe, key), addSide(foe, fighter, key)]);
  }
  for (const fighter of all.filter(({ out }) => !out)) {
    for (const [id, { engaged }] of Object.entries(fighter.stances)) {
      const foe = engaged && fighters.get(id);
      if (foe) addPair(fighter, foe);
    }
  }
  // A mob spreads itself over the party with nothing stored. A player's Ready then makes their pairs last.
  const available = all.filter(({ mob, friend, standsAside }) => (mob || friend) && !standsAside);
  // Stuff and allies never press Ready, so their pairs last by having fought.
  const fighting = available.filter(({ out, combatant }) => !out && !combatant.hidden);
  const allies = fighting.filter(({ friend, player }) => friend && !player);
  for (const member of fighting.filter(({ friend, sides }) => !friend && !sides.length)) {
    const foe = allies.find(({ id }) => fight.pairs[pairKey(id, member.id)]?.bouts && !member.stances[id]);
    if (foe) addPair(foe, member);
  }
  for (const [fighter, foe] of missingPairs(available)) addPair(fighter, foe);

  // Only opponents in plain sight count, so that the order of a pair gives no ambush away.
  const inSight = new Map(all.map((one) => [one, one.sides.filter(({ foe }) => !foe.combatant.hidden).length]));
  const weight = ({ fighter }: Side) =>
    (Number(fighter.player) + Number(fighter.friend)) * all.length + (inSight.get(fighter) ?? 0);
  for (const pair of pairs.values()) if (weight(pair[1]) > weight(pair[0])) pair.reverse();
  return { fight, round, fighters, pairs };
}

/** Whether the user may know that this fighter is there. */
export const isSeen = ({ combatant }: Fighter): boolean => !combatant.hidden || combatant.isOwner;
