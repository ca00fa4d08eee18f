import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../../../common/numbers";
import { priceClaims } from "./payment";

test.each([
  ["free uses go first", 2, 3, false, 5, { uses: 2, drama: 0 }],
  ["each further point is 1 Drama", 3, 1, false, 5, { uses: 1, drama: 2 }],
  ["an ordinary Feat is billed in full to someone with no Drama", 2, 0, false, 0, { uses: 0, drama: 2 }],
  ["a Constant Feat pays while it can", 3, 1, true, 5, { uses: 1, drama: 2 }],
  ["a Constant Feat's shortfall is free", 3, 1, true, 1, { uses: 1, drama: 1 }],
  ["a Constant Feat works with nothing left", 2, 0, true, 0, { uses: 0, drama: 0 }],
])("%s", (_name, points, free, constant, drama, cost) => {
  expect(priceClaims([{ points, free, constant }], drama)).toMatchObject([cost]);
});

test("Constant Feats never make a roll unaffordable, and never go free while Drama is left", () => {
  const claim = fc.record({ points: fc.nat(4), free: fc.nat(4), constant: fc.boolean() });
  const property = fc.property(fc.array(claim, { maxLength: 5 }), fc.nat(8), (claims, drama) => {
    const beyondUses = (list: typeof claims) => sum(list.map(({ points, free }) => Math.max(0, points - free)));
    const unavoidable = beyondUses(claims.filter(({ constant }) => !constant));
    const billed = sum(priceClaims(claims, drama).map((priced) => priced.drama));
    expect(billed).toBe(Math.max(unavoidable, Math.min(drama, beyondUses(claims))));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
