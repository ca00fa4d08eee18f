// Plays a fight many times over, and sums up how it went.
import { assertInteger, sum } from "../../../common/numbers";
import { BURNS, type Burn } from "../combat/exchange";
import { CRITICAL, landDamage, TRIVIAL, type Hit } from "../damage";
import { DEFAULT_RULES } from "../prices";
import { rankOdds } from "../rolls/odds";
import { MAX_POOL } from "../rolls/roll";
import { playFight, type Contestant, type DamageRules } from "./fight";

export const USUAL_RUNS = 1000;
export const MAX_SIDE = 100;
const MAX_RUNS = 100_000;
export const MAX_DRAMA = 9999;
/** Runs times fighters. */
const MAX_SIZE = 400_000;
/** Stops fighters who can hardly hurt each other from taking minutes. */
const MAX_EXCHANGES = 20_000_000;
/** A few milliseconds of work. */
const BATCH_EXCHANGES = 5000;

export interface RehearsedFighter {
  dice: number;
  /** The level of damage that takes them out. */
  quitsAt: number;
  /** As `resolveExchange` takes it, or its code, such as "defense-attack". */
  burn?: Burn | string | null;
  track?: Hit["track"];
  drama?: number;
  /** The levels of the wounds that they start with. */
  marked?: readonly number[];
}

export interface RehearsalOptions extends Partial<DamageRules> {
  sides: readonly (readonly RehearsedFighter[])[];
  runs?: number;
  seed?: number;
}

/** Each list goes by side, and `fighters` then by fighter. */
export interface Rehearsal {
  /** The shares of the fights won. They leave out those that nobody won. */
  wins: number[];
  /** The median. */
  rounds: number;
  /** Eight fights in ten last from the first of these numbers of rounds to the second. */
  roundsRange: [number, number];
  /** The mean Drama spent. */
  drama: number[];
  /** The share of the fights in which anyone on that side was taken out. */
  anyDrops: number[];
  fighters: { drops: number; drama: number }[][];
}

/** Numbers from 0 up to 1 that depend only on the seed: a counter, scrambled by MurmurHash3's finalizer. */
function seededRandom(seed: number): () => number {
  const scramble = (value: number): number => {
    const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
    return (twice ^ (twice >>> 16)) >>> 0;
  };
  let counter = scramble(seed);
  return () => scramble((counter = (counter + 0x9e3779b9) | 0)) / 2 ** 32;
}

function rankRoller(dice: number, random: () => number): () => number {
  const odds = rankOdds(dice);
  const atMost = odds.map((_chance, rank) => sum(odds.slice(0, rank + 1)));
  const total = sum(odds);
  return () => {
    const drawn = random() * total;
    return atMost.findIndex((chance) => drawn < chance);
  };
}

function readBurn(name: string, given: RehearsedFighter["burn"]): Burn | null {
  if (given === undefined || given === null || given === "") return null;
  const burn = BURNS.get(typeof given === "string" ? given : `${given.give}-${given.get}`);
  if (burn) return burn;
  throw new RangeError(`${name} must be null or a burn such as { give: "defense", get: "attack" }.`);
}

function readFighter(name: string, given: RehearsedFighter | undefined, random: () => number): Contestant {
  if (!given || typeof given !== "object") throw new RangeError(`${name} must be { dice, quitsAt }.`);
  const { dice, quitsAt, burn, track = "standard", drama = 0, marked = [] } = given;
  assertInteger(`${name}.dice`, dice, 0, MAX_POOL);
  assertInteger(`${name}.quitsAt`, quitsAt, TRIVIAL, CRITICAL);
  assertInteger(`${name}.drama`, drama, 0, MAX_DRAMA);
  if (!Array.isArray(marked)) throw new RangeError(`${name}.marked must be a list of damage levels.`);
  // It throws at a track or a wound that play would not accept.
  landDamage({ track, marked, level: TRIVIAL });
  return { rollRank: rankRoller(dice, random), quitsAt, burn: readBurn(`${name}.burn`, burn), track, drama, marked };
}

function readSides(sides: RehearsalOptions["sides"] | undefined, random: () => number): Contestant[][] {
  if (!Array.isArray(sides) || sides.length !== 2 || !Array.isArray(sides[0]) || !Array.isArray(sides[1])) {
    throw new RangeError("sides must be two lists of fighters.");
  }
  return sides.map((side: readonly RehearsedFighter[], index) => {
    assertInteger(`The number of fighters in sides[${index}]`, side.length, 1, MAX_SIDE);
    return Array.from(side, (fighter, place) => readFighter(`sides[${index}][${place}]`, fighter, random));
  });
}

/** A rehearsal that pauses after each small batch of fights, so that a window can stay responsive or give it up. */
export function* rehearseInBatches(options: RehearsalOptions): Generator<void, Rehearsal> {
  const {
    runs = USUAL_RUNS,
    seed = 1,
    cascade = false,
    damagePrice = DEFAULT_RULES.dramaPrices.damage,
  } = options ?? {};
  assertInteger("seed", seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  assertInteger("damagePrice", damagePrice, 0, MAX_DRAMA);
  if (typeof cascade !== "boolean") throw new RangeError("cascade must be true or false.");
  const sides = readSides(options?.sides, seededRandom(seed));
  assertInteger("runs", runs, 1, Math.min(MAX_RUNS, Math.floor(MAX_SIZE / sides.flat().length)));

  const totals = sides.map((side) => ({ wins: 0, anyDrops: 0, fighters: side.map(() => ({ drops: 0, drama: 0 })) }));
  const lengths: number[] = [];
  let exchanges = 0;
  let pauseAt = BATCH_EXCHANGES;
  while (lengths.length < runs) {
    const fight = playFight(sides, { cascade, damagePrice });
    lengths.push(fight.rounds);
    for (const [index, side] of totals.entries()) {
      const played = fight.fighters[index] ?? [];
      side.wins += Number(fight.winner === index);
      side.anyDrops += Number(played.some(({ out }) => out));
      for (const [place, total] of side.fighters.entries()) {
        total.drops += Number(played[place]?.out);
        total.drama += played[place]?.spent ?? 0;
      }
    }
    exchanges += fight.exchanges;
    if (exchanges > MAX_EXCHANGES) throw new RangeError(`These fights last too long to be played ${runs} times.`);
    if (exchanges < pauseAt) continue;
    pauseAt = exchanges + BATCH_EXCHANGES;
    yield;
  }

  lengths.sort((a, b) => a - b);
  const quantile = (share: number) => lengths[Math.ceil(share * runs) - 1] ?? 0;
  return {
    wins: totals.map(({ wins }) => wins / runs),
    rounds: quantile(0.5),
    roundsRange: [quantile(0.1), quantile(0.9)],
    drama: totals.map(({ fighters }) => sum(fighters.map(({ drama }) => drama)) / runs),
    anyDrops: totals.map(({ anyDrops }) => anyDrops / runs),
    fighters: totals.map((side) =>
      side.fighters.map(({ drops, drama }) => ({ drops: drops / runs, drama: drama / runs })),
    ),
  };
}

/** The same options give the same result. Bad or oversized ones throw a RangeError. */
export function rehearse(options: RehearsalOptions): Rehearsal {
  const batches = rehearseInBatches(options);
  let batch = batches.next();
  while (!batch.done) batch = batches.next();
  return batch.value;
}
