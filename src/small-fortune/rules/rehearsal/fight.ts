// Plays one fight to its end with nobody choosing anything, on the rules that the board uses.
import { pairUp } from "../combat/engagement";
import { mayBurn, resolveExchange, type Burn } from "../combat/exchange";
import { levelsToStay } from "../combat/staying";
import { landDamage, type Hit } from "../damage";

/** A fight that lasts this long has no winner. */
export const MAX_ROUNDS = 500;

export interface Contestant {
  rollRank(): number;
  quitsAt: number;
  burn: Burn | null;
  track: Hit["track"];
  drama: number;
  marked: readonly number[];
}

export interface DamageRules {
  cascade: boolean;
  /** The Drama for one level less of damage. */
  damagePrice: number;
}

interface Fighter {
  contestant: Contestant;
  marked: number[];
  spent: number;
  out: boolean;
  foes: number;
}

interface Pair {
  first: Fighter;
  second: Fighter;
  /** From the first one's side. */
  advantage: number;
}

/** Takes a hit, with the least Drama that keeps the fighter in the fight, and none if no amount would. */
function takeHit(fighter: Fighter, level: number, { cascade, damagePrice }: DamageRules): void {
  const { track, quitsAt, drama } = fighter.contestant;
  const landsAt = (left: number) => landDamage({ track, marked: fighter.marked, level: left, cascade }).level;
  const boughtOff = levelsToStay(level, landsAt, { quitsAt, drama: drama - fighter.spent }, damagePrice);
  const landed = landsAt(level - boughtOff);
  fighter.spent += boughtOff * damagePrice;
  fighter.out = landed >= quitsAt;
  if (landed) fighter.marked.push(landed);
}

const burnAt = ({ burn }: Contestant, advantage: number) => (mayBurn(burn, advantage) ? burn : null);

/** A round's exchanges are simultaneous: one who is put out in it still deals their own hits. */
function playExchange(pair: Pair, rules: DamageRules): void {
  const { first, second, advantage } = pair;
  const margin = first.contestant.rollRank() - second.contestant.rollRank();
  const burn = burnAt(first.contestant, advantage);
  const opposingBurn = burnAt(second.contestant, -advantage);
  const outcome = resolveExchange({ advantage, margin, burn, opposingBurn });
  const loser = margin > 0 ? second : first;
  pair.advantage = outcome.advantage;
  if (outcome.damage && !loser.out) takeHit(loser, outcome.damage, rules);
}

const isIn = ({ out }: Fighter): boolean => !out;
const isEngaged = ({ first, second }: Pair): boolean => !first.out && !second.out;

/** Keeps the pairs that can go on, and finds an opponent for everyone who has none. */
function pairAgain(pairs: readonly Pair[], party: Fighter[], others: Fighter[]): Pair[] {
  const kept = pairs.filter(isEngaged);
  for (const fighter of [...party, ...others]) fighter.foes = 0;
  for (const fighter of kept.flatMap(({ first, second }) => [first, second])) fighter.foes += 1;
  const added = pairUp(party.filter(isIn), others.filter(isIn));
  return [...kept, ...added.map(([first, second]) => ({ first, second, advantage: 0 }))];
}

export function playFight(sides: readonly (readonly Contestant[])[], rules: DamageRules) {
  const fighters = sides.map((side) =>
    side.map((contestant): Fighter => {
      const { marked, quitsAt } = contestant;
      return { contestant, marked: [...marked], spent: 0, out: marked.some((level) => level >= quitsAt), foes: 0 };
    }),
  );
  const [party = [], others = []] = fighters;
  let pairs = pairAgain([], party, others);
  let rounds = 0;
  let exchanges = 0;
  while (pairs.length && rounds < MAX_ROUNDS) {
    for (const pair of pairs) playExchange(pair, rules);
    rounds += 1;
    exchanges += pairs.length;
    if (!pairs.every(isEngaged)) pairs = pairAgain(pairs, party, others);
  }
  const winner = pairs.length ? -1 : fighters.findIndex((side) => side.some(isIn));
  return { winner, rounds, exchanges, fighters };
}
