// Who faces whom, worked out afresh from the documents. Whatever points at a missing or fallen fighter drops out.
import { fortuneData, type FortuneActorData } from "../actors/actor-model";
import { NpcData } from "../actors/npc-model";
import { advantageAfter, facing, pairKey } from "../rules/combat/engagement";
import { CRITICAL } from "../rules/damage";
import { RANKS } from "../rules/rolls/rank";
import { fighterData, type FightData, type Stance, type Terms } from "./fight-model";

const USUAL_RANK = RANKS.indexOf("fair");

export interface Fighter {
  id: string;
  name: string;
  number: number;
  combatant: Combatant.Implementation;
  data: FortuneActorData | null;
  /** Declares for itself, where an NPC is always ready. */
  player: boolean;
  /** Can only ever be a target: an object, or an actor of another game. */
  inert: boolean;
  /** The rank of an unopposed target. */
  rank: number | null;
  out: "" | "gone" | "defeated" | "down" | "quit";
  stances: Record<string, Stance>;
  sides: Side[];
}

/** One fighter's half of a pair. */
export interface Side extends Terms {
  fighter: Fighter;
  foe: Fighter;
  key: string;
  advantage: number;
  /** How many exchanges the pair has had. */
  bout: number;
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

function fighterOf(fight: FightData, combatant: Combatant.Implementation): Fighter {
  const { actor, name, isDefeated } = combatant;
  const id = combatant.id ?? "";
  const data = fortuneData(actor);
  const inert = !data || actor?.type === "object";
  const rank = fight.unopposed[id]?.rank ?? (inert ? USUAL_RANK : null);
  const worst = rank === null ? (data?.damage.value ?? 0) : 0;
  let out: Fighter["out"] = "";
  if (!actor) out = "gone";
  else if (isDefeated) out = "defeated";
  else if (worst >= CRITICAL) out = "down";
  else if (data instanceof NpcData && worst >= data.quitsAt) out = "quit";
  const player = !inert && (actor?.type === "character" || !!actor?.hasPlayerOwner);
  const { number = 0, stances = {} } = fighterData(combatant) ?? {};
  return { id, name: name ?? "", number, combatant, data, player, inert, rank, out, stances, sides: [] };
}

/** Hidden namesakes are numbered last and do not cause numbering, so that no number gives one away. */
function numberNamesakes(fighters: readonly Fighter[]): void {
  const byName = new Map<string, Fighter[]>();
  for (const { name } of fighters) byName.set(name, []);
  for (const fighter of fighters) byName.get(fighter.name)?.push(fighter);
  for (const namesakes of byName.values()) {
    const seen = namesakes.filter(({ combatant }) => !combatant.hidden);
    const hidden = namesakes.filter(({ combatant }) => combatant.hidden);
    let last = Math.max(...namesakes.map(({ number }) => number));
    for (const fighter of seen) if (last || seen.length > 1) fighter.number ||= ++last;
    last = Math.max(last, seen.length);
    for (const fighter of hidden) if (namesakes.length > 1) fighter.number ||= ++last;
    for (const fighter of namesakes) if (fighter.number) fighter.name += ` ${fighter.number}`;
  }
}

export function readBoard(fight: FightData): Board {
  const round = Math.max(1, fight.parent.round ?? 0);
  const all = fight.parent.combatants.map((combatant) => fighterOf(fight, combatant));
  numberNamesakes(all);
  const fighters = new Map(all.map((fighter) => [fighter.id, fighter]));
  const pairs = new Map<string, Pair>();
  const settling = fight.unfinished?.exchanges ?? {};

  const join = (fighter: Fighter, foe: Fighter, key: string): Side => {
    const shifts = Object.values(fight.pairs[key]?.shifts ?? {});
    const { difficulty = 0, defenseOnly = false } = fight.pairs[key]?.terms[fighter.id] ?? {};
    const advantage = facing(advantageAfter(shifts), fighter.id, foe.id);
    const bout = shifts.filter((shift) => shift.round !== null).length;
    const done = key in settling || shifts.some((shift) => shift.round === round && !shift.undone);
    const side = { fighter, foe, key, advantage, bout, done, difficulty, defenseOnly };
    fighter.sides.push(side);
    return side;
  };
  for (const fighter of all.filter(({ out }) => !out)) {
    for (const [id, { engaged }] of Object.entries(fighter.stances)) {
      const [foe, key] = [fighters.get(id), pairKey(fighter.id, id)];
      if (!engaged || !foe || foe.out || foe === fighter || pairs.has(key)) continue;
      if (fighter.rank === null || foe.rank === null)
        pairs.set(key, [join(fighter, foe, key), join(foe, fighter, key)]);
    }
  }
  // Only opponents in plain sight count, so that the order of a pair gives no ambush away.
  const inSight = new Map(all.map((one) => [one, one.sides.filter(({ foe }) => !foe.combatant.hidden).length]));
  const weight = ({ fighter }: Side) => Number(fighter.player) * all.length + (inSight.get(fighter) ?? 0);
  for (const pair of pairs.values()) if (weight(pair[1]) > weight(pair[0])) pair.reverse();
  return { fight, round, fighters, pairs };
}

/** Whether the user may know that this fighter is there. */
export const isSeen = ({ combatant }: Fighter): boolean => !combatant.hidden || combatant.isOwner;
