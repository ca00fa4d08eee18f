import { expect, test } from "vitest";
import { range, sum } from "../../../common/numbers";
import { burnOf, mayBurn, resolveExchange } from "../combat/exchange";
import { landDamage } from "../damage";
import { rankOdds } from "../rolls/odds";
import { rehearse, rehearseInBatches, type RehearsalOptions } from "./rehearse";

interface Duelist {
  dice: number;
  quitsAt: number;
  burn?: string;
  drama?: number;
}

interface State {
  advantage: number;
  sides: { marked: number[]; drama: number }[];
}

/** A side after a hit on the standard track; null if it is out. */
function afterHit({ marked, drama }: State["sides"][number], quitsAt: number, damage: number) {
  for (const paid of range(0, Math.min(drama, damage))) {
    const { level, excess } = landDamage({ track: "standard", marked, level: damage - paid });
    const added = level && !excess ? [level] : [];
    if (level < quitsAt) return { marked: [...marked, ...added].sort((a, b) => a - b), drama: drama - paid };
  }
  return null;
}

/** Follows the probability of every state of a duel round by round, with no random numbers. */
function exactDuel(duelists: [Duelist, Duelist]) {
  const [first, second] = duelists;
  const margins = new Map<number, number>();
  for (const [rank, chance] of rankOdds(first.dice).entries())
    for (const [other, share] of rankOdds(second.dice).entries())
      margins.set(rank - other, (margins.get(rank - other) ?? 0) + chance * share);
  const legal = ({ burn = "" }: Duelist, advantage: number) => (mayBurn(burnOf(burn), advantage) ? burnOf(burn) : null);

  const wins = [0, 0];
  let median = 0;
  const start: State = { advantage: 0, sides: duelists.map(({ drama = 0 }) => ({ marked: [], drama })) };
  let states = new Map([[JSON.stringify(start), 1]]);
  for (let round = 1; sum(wins) < 0.9995; round++) {
    const next = new Map<string, number>();
    for (const [key, chance] of states) {
      const { advantage, sides } = JSON.parse(key) as State;
      const burns = { burn: legal(first, advantage), opposingBurn: legal(second, -advantage) };
      for (const [margin, share] of margins) {
        const outcome = resolveExchange({ advantage, margin, ...burns });
        const loser = margin > 0 ? 1 : 0;
        const hurt = afterHit(sides[loser]!, duelists[loser].quitsAt, outcome.damage);
        const after = hurt && JSON.stringify({ advantage: outcome.advantage, sides: sides.with(loser, hurt) });
        if (after) next.set(after, (next.get(after) ?? 0) + chance * share);
        else wins[1 - loser]! += chance * share;
      }
    }
    states = next;
    if (!median && sum(wins) >= 0.5) median = round;
  }
  return { wins, median };
}

test.each<[Duelist, Duelist]>([
  [
    { dice: 3, quitsAt: 1 },
    { dice: 4, quitsAt: 1 },
  ],
  [
    { dice: 3, quitsAt: 4 },
    { dice: 4, quitsAt: 2 },
  ],
  [
    { dice: 3, quitsAt: 2, drama: 3 },
    { dice: 4, quitsAt: 2, burn: "advantage-attack" },
  ],
  [
    { dice: 3, quitsAt: 2, burn: "defense-advantage" },
    { dice: 4, quitsAt: 3, burn: "attack-defense" },
  ],
])("a duel of %j against %j agrees with the exact calculation", (first, second) => {
  const runs = 20_000;
  const exact = exactDuel([first, second]);
  const { wins, rounds, fighters } = rehearse({ sides: [[first], [second]], runs, seed: 7 });
  // Four standard errors at their largest.
  expect(Math.abs(wins[0]! - exact.wins[0]!)).toBeLessThan(2 / Math.sqrt(runs));
  expect(Math.abs(rounds - exact.median)).toBeLessThanOrEqual(1);
  expect(sum(wins)).toBeCloseTo(1);
  expect(fighters[0]?.[0]?.drops).toBe(wins[1]);
});

const thug = { dice: 3, quitsAt: 2 };
const giant = { dice: 100, quitsAt: 4 };
const helpless = { dice: 0, quitsAt: 4 };

test("pairs everyone at once, finds new opponents, and spends Drama only to stay in", () => {
  // A perfect roll against none deals Critical from even, and Complete with the Advantage.
  expect(rehearse({ sides: [[giant], [helpless, helpless, helpless]] })).toMatchObject({ wins: [1, 0], rounds: 1 });
  const lasting = (drama: number, rules = {}) => rehearse({ sides: [[giant], [{ ...helpless, drama }]], ...rules });
  expect(lasting(2)).toMatchObject({ rounds: 2, drama: [0, 1] });
  expect(lasting(2, { damagePrice: 3 })).toMatchObject({ rounds: 1, drama: [0, 0] });
  const crossed = rehearse({
    sides: [
      [giant, helpless],
      [helpless, { dice: 3, quitsAt: 1 }],
    ],
  });
  expect(crossed.wins).toEqual([1, 0]);
  expect(crossed.rounds).toBeGreaterThan(1);
  expect(crossed.fighters[0]?.[0]?.drops).toBe(0);
});

test("counts tracks, wounds and cascading damage", () => {
  const share = (fighter: object, rules = {}) =>
    rehearse({ sides: [[{ dice: 3, quitsAt: 4, ...fighter }], [{ dice: 3, quitsAt: 4 }]], runs: 3000, ...rules })
      .wins[0]!;
  const marked = [1, 1, 1, 2, 2, 3];
  expect(share({ track: "cinematic" })).toBeGreaterThan(share({}));
  expect(share({ track: [3, 2, 1, 1] })).toBe(share({}));
  expect(share({ track: [1, 1, 1, 1] })).toBeLessThan(share({}));
  expect(share({ marked })).toBeLessThan(share({}));
  expect(share({ marked }, { cascade: true })).toBeLessThan(share({ marked }));
});

test("depends only on its options, leaves them alone, pauses often and ends a stalemate", () => {
  const options = { sides: [[thug, thug], [{ ...thug, marked: [1] }]], seed: 3 };
  const before = structuredClone(options);
  expect(rehearse(options)).toEqual(rehearse(options));
  expect(rehearse({ ...options, seed: 4 })).not.toEqual(rehearse(options));
  expect(options).toEqual(before);
  expect([...rehearseInBatches(options)].length).toBeGreaterThan(1);
  expect(rehearse({ sides: [[helpless], [helpless]], runs: 5 })).toMatchObject({ wins: [0, 0], rounds: 500 });
});

test("throws a RangeError that names what is wrong", () => {
  const withFighter = (change: object) => ({ sides: [[thug], [{ ...thug, ...change }]] });
  const crowd = range(1, 100).map(() => thug);
  const cases: [unknown, RegExp][] = [
    [undefined, /two lists/],
    [{ sides: [[thug]] }, /two lists/],
    [{ sides: [thug, thug] }, /two lists/],
    [{ sides: [[thug], []] }, /fighters in sides\[1\]/],
    [{ sides: [[...crowd, thug], [thug]] }, /from 1 to 100, not 101/],
    [{ sides: [[null], [thug]] }, /sides\[0\]\[0\]/],
    [{ sides: [crowd, crowd], runs: 2001 }, /runs .* to 2000/],
    ...[0, 1.5, 1e9, "9"].map((runs): [unknown, RegExp] => [{ ...withFighter({}), runs }, /runs/]),
    [{ ...withFighter({}), seed: NaN }, /seed/],
    [withFighter({ dice: -1 }), /sides\[1\]\[0\]\.dice/],
    [withFighter({ quitsAt: 5 }), /quitsAt/],
    [withFighter({ drama: Infinity }), /drama/],
    [withFighter({ burn: { give: "attack", get: "attack" } }), /burn/],
    [withFighter({ track: "epic" }), /track/],
    [withFighter({ track: null }), /track/],
    [withFighter({ marked: 2 }), /marked/],
  ];
  for (const [options, message] of cases) {
    expect(() => rehearse(options as RehearsalOptions)).toThrow(RangeError);
    expect(() => rehearse(options as RehearsalOptions)).toThrow(message);
  }
});
