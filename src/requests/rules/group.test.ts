import { expect, test } from "vitest";
import { groupResult, type Need } from "./group";

test.each<[Need, (boolean | null)[], boolean | null]>([
  ["any", [false, null], null],
  ["any", [true, null], true],
  ["any", [false, false], false],
  ["most", [true, true, false, null], null],
  ["most", [true, true, false, false], false],
  ["most", [true, true, null], true],
  ["all", [true, null], null],
  ["all", [false, null], false],
  ["all", [true, true], true],
  ["", [true, true], null],
])("a group that needs %j and has rolled %j has success %j", (need, results, success) => {
  expect(groupResult(need, results).success).toBe(success);
});
