import fc from "fast-check";
import { expect, test } from "vitest";
import type { Entry } from "./entries";
import { accepted, lastTurn, storedKey } from "./turns";

const entry = (label: string, reason = "roll"): Entry => ({ seq: 0, time: 0, by: "", reason, label });
const at = (key: string, number: number, write: string, line = "") => storedKey(key, { line, number, write });

test("a write counts exactly when its writer had seen every one that counts, and stays as it was judged", () => {
  const property = fc.property(fc.array(fc.nat(3), { maxLength: 20 }), (lags) => {
    const [arrived, due]: [[string, Entry][], string[]] = [[], []];
    for (const [index, behind] of lags.entries()) {
      const seen = Object.fromEntries(arrived.slice(0, Math.max(0, index - behind)));
      if (Object.keys(accepted(seen)).length === due.length) due.push(`k${index}`);
      arrived.push([at(`k${index}`, lastTurn(seen, "") + 1, `w${index}`), entry("")]);
      expect(Object.keys(accepted(Object.fromEntries(arrived)))).toEqual(due);
    }
  });
  fc.assert(property, { seed: 8, numRuns: 300 });
});

test("the entries of one write stand together, a later turn replaces a key, and a token has turns of its own", () => {
  const stored = {
    plain: entry("kept"),
    [at("a", 1, "x")]: entry("first"),
    [at("b", 1, "x")]: entry("with it"),
    [at("b", 1, "y")]: entry("lost"),
    [at("a", 2, "z")]: entry("corrected"),
    [at("c", 1, "t", "token")]: entry("the token's"),
  };
  const labels = Object.values(accepted(stored)).map(({ label }) => label);
  expect(labels).toEqual(["kept", "corrected", "with it", "the token's"]);
});

test("a write for a turn that has been folded away is void", () => {
  const stored = {
    [at("o", 5, "fold")]: entry("", "opening"),
    [at("a", 5, "x")]: entry(""),
    [at("b", 6, "y")]: entry(""),
  };
  expect(Object.keys(accepted(stored))).toEqual(["o", "b"]);
});
