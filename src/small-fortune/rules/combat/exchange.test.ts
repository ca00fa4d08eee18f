import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { range, sum } from "../../../common/numbers";
import { rankOdds } from "../rolls/odds";
import { resolveRoll } from "../rolls/roll";
import { type Step, withAbsoluteSteps, advantageAfter, facing, pairKey, pairUp } from "./engagement";
import { BURN_CODES, burnOf, mayBurn, resolveExchange, type Burn } from "./exchange";
import { exchangeOdds } from "./exchange-odds";

const SEEDED = { seed: 4, numRuns: 2000 };
const anyBurn = fc.constantFrom(...BURN_CODES).map(burnOf);
const anyExchange = fc
  .record({
    advantage: fc.integer({ min: -1, max: 1 }),
    margin: fc.integer({ min: -20, max: 20 }),
    burn: anyBurn,
    opposingBurn: anyBurn,
  })
  .filter(({ advantage, burn, opposingBurn }) => mayBurn(burn, advantage) && mayBurn(opposingBurn, -advantage));

describe("an exchange", () => {
  test.each([
    [1, [1, 1, 1, 1, 1, 1, 1, 1], [1, 2, 3, 4, 5, 5, 5, 5]],
    [0, [0, 1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 1, 1, 2, 2, 3]],
    [-1, [-1, 0, 0, 0, 1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 0, 1]],
  ])("climbs the ladder of a winner who began at %i", (advantage, ends, damage) => {
    const outcomes = range(1, 8).map((margin) => resolveExchange({ advantage, margin }));
    expect(outcomes.map((outcome) => outcome.advantage)).toEqual(ends);
    expect(outcomes.map((outcome) => outcome.damage)).toEqual(damage);
  });

  test.each([
    [1, 2, "advantage-attack", "", 0, 3],
    [0, 1, "defense-attack", "defense-attack", 0, 2],
    [1, 3, "defense-attack", "attack-defense", 1, 3],
    [0, 0, "defense-advantage", "defense-advantage", 0, 0],
    [0, 0, "defense-advantage", "", 1, 0],
    [0, -2, "defense-advantage", "", 0, 1],
    [1, -8, "attack-advantage", "", 1, 1],
    [0, 0, "defense-advantage", "attack-advantage", 0, 0],
    [1, 6, "attack-defense", "", 1, 5],
    [0, -4, "advantage-defense", "", -1, 0],
    [1, 2, "advantage-action", "", 0, 2],
    [1, 2, "attack-action", "defense-action", 1, 2],
  ])(
    "from %i with margin %i, burning '%s' against '%s', ends at %i and deals %i",
    (from, margin, own, other, advantage, damage) => {
      const exchange = { advantage: from, margin, burn: burnOf(own), opposingBurn: burnOf(other) };
      expect(resolveExchange(exchange)).toEqual({ advantage, damage });
    },
  );

  test("is mirrored when the sides are swapped", () => {
    fc.assert(
      fc.property(anyExchange, ({ advantage, margin, burn, opposingBurn }) => {
        const one = resolveExchange({ advantage, margin, burn, opposingBurn });
        const other = resolveExchange({
          advantage: -advantage,
          margin: -margin,
          burn: opposingBurn,
          opposingBurn: burn,
        });
        expect(other).toEqual({ advantage: 0 - one.advantage, damage: one.damage });
      }),
      SEEDED,
    );
  });

  test("stays in range, deals nothing on a tie, and never goes worse for a wider win", () => {
    fc.assert(
      fc.property(anyExchange, (exchange) => {
        const { advantage, damage } = resolveExchange(exchange);
        const better = resolveExchange({ ...exchange, margin: exchange.margin + 1 });
        expect([-1, 0, 1]).toContain(advantage);
        expect(exchange.margin ? range(0, 5) : [0]).toContain(damage);
        expect(better.advantage).toBeGreaterThanOrEqual(advantage);
        if (exchange.margin > 0) expect(better.damage).toBeGreaterThanOrEqual(damage);
        if (exchange.burn === burnOf("attack-advantage")) expect(advantage).toBeGreaterThanOrEqual(exchange.advantage);
      }),
      SEEDED,
    );
  });

  test.each([
    [{ advantage: -1, burn: burnOf("advantage-attack") }, /^burn gives up Advantage.*Disadvantage/],
    [{ advantage: 1, opposingBurn: burnOf("advantage-action") }, /^opposingBurn gives up Advantage/],
    [{ burn: { give: "attack", get: "attack" } as Burn }, /burn must be null or give/],
    [{ burn: { give: "action", get: "attack" } as unknown as Burn }, /burn must be null or give/],
    [{ advantage: 2 }, /advantage must be a whole number from -1 to 1/],
    [{ margin: 1.5 }, /margin must be a whole number/],
  ])("refuses %j", (given, message) => {
    expect(() => resolveExchange({ advantage: 0, margin: 1, ...given })).toThrow(message);
  });
});

test("the odds of an exchange match a count of every throw", () => {
  const throws = range(0, 35).map((n) => ({ pool: 2, fortuneFaces: [1 + (n % 6)], faces: [1 + Math.floor(n / 6)] }));
  const margins = throws.flatMap((own) => throws.map((other) => resolveRoll(own).rank + 1 - resolveRoll(other).rank));
  const burn = burnOf("defense-attack");
  const share = (holds: (margin: number) => boolean) => margins.filter(holds).length / margins.length;
  const damage = (margin: number) => resolveExchange({ advantage: 1, margin, burn }).damage;
  const [mine, theirs] = [
    { odds: rankOdds(2, 1), burn, harmless: false },
    { odds: rankOdds(2), burn: null, harmless: false },
  ];
  const odds = exchangeOdds(1, mine, theirs);

  expect(odds.win).toBeCloseTo(
    share((margin) => margin > 0),
    12,
  );
  expect(odds.tie).toBeCloseTo(
    share((margin) => margin === 0),
    12,
  );
  for (const level of range(1, 5)) {
    expect(odds.deal[level]).toBeCloseTo(
      share((margin) => margin > 0 && damage(margin) === level),
      12,
    );
    expect(odds.take[level]).toBeCloseTo(
      share((margin) => margin < 0 && damage(margin) === level),
      12,
    );
  }
  expect(sum(odds.deal)).toBeCloseTo(1, 12);
  expect(exchangeOdds(1, mine, { ...theirs, harmless: true }).take[0]).toBeCloseTo(1, 12);
});

describe("engagements", () => {
  test("Advantage is where the latest step that is not undone left it", () => {
    const step = (seq: number, advantage: number, undone = false) => ({ seq, round: seq, advantage, undone });
    expect(advantageAfter({})).toBe(0);
    expect(advantageAfter({ b: step(2, -1), a: step(1, 1) })).toBe(-1);
    expect(advantageAfter({ a: step(1, 1), b: step(2, -1, true) })).toBe(1);
  });

  test("the shifts of formats 1 and 2 come to the same Advantage, without what was undone", () => {
    const shift = (seq: number, round: number | null, value: number, undone = false) => ({ seq, round, value, undone });
    const after = (a: ReturnType<typeof shift>, b: typeof a) =>
      advantageAfter((withAbsoluteSteps({ shifts: { a, b } }) as { steps: Record<string, Step> }).steps);
    expect(after(shift(2, 1, -1), shift(1, null, 1))).toBe(0);
    expect(after(shift(1, 1, 1, true), shift(2, 2, -1))).toBe(-1);
    expect(after(shift(1, 1, -1, true), shift(2, 2, 2))).toBe(1);
    expect(after(shift(1, 1, 1), shift(2, null, -1))).toBe(-1);
  });

  test("a pair has one key, and each side's Advantage is the other's opposite", () => {
    expect(pairKey("ann", "bob")).toBe(pairKey("bob", "ann"));
    expect(pairKey("ann", "bob")).not.toBe(pairKey("ann", "bot"));
    expect(facing(1, "ann", "bob")).toBe(-facing(1, "bob", "ann"));
  });

  test("pairing everyone leaves nobody out and spreads the larger side evenly", () => {
    const side = fc.integer({ min: 1, max: 12 }).map((size) => range(1, size).map(() => ({ foes: 0 })));
    fc.assert(
      fc.property(side, side, (party, others) => {
        const paired = pairUp(party, others).flat();
        expect(paired).toHaveLength(2 * Math.max(party.length, others.length));
        for (const fighters of [party, others]) {
          const loads = fighters.map((fighter) => paired.filter((one) => one === fighter).length);
          expect(Math.min(...loads)).toBeGreaterThanOrEqual(Math.max(1, Math.max(...loads) - 1));
        }
      }),
      { seed: 4 },
    );
  });
});
