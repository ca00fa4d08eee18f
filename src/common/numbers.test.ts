import { expect, test } from "vitest";
import { readNumber, signed } from "./numbers";

test.each([
  [" 3 ", 3],
  ["+3", 3],
  ["03", 3],
  ["\u00a03\n", 3],
  ["−1", -1],
  ["–1", -1],
  ["１２", 12],
  ["— 1", -1],
  ["\u200e3\u200b", 3],
])("%j is read as %i", (typed, number) => {
  expect(readNumber(typed)).toBe(number);
});

test.each(["", " ", "three", "3 dice", "0x10", null, undefined, true])("%j is no number", (typed) => {
  expect(readNumber(typed)).toBeNaN();
});

test("a signed number has a true minus, and zero a plus", () => {
  expect([2, 0, -0, -1].map(signed)).toEqual(["+2", "+0", "+0", "−1"]);
});
