import { expect, test } from "vitest";
import { memberName, readFighterLine } from "./fighter-line";

test.each([
  ["6 guards, 3 dice", 6, "guards", 3],
  [" 6x guards (3d6) ", 6, "guards", 3],
  ["Ogre 5 dice", 1, "Ogre", 5],
  ["4 Wachen, 3 Würfel", 4, "Wachen", 3],
  ["Agent 47", 1, "Agent 47", null],
  ["Smith, the butler, 2", 1, "Smith, the butler", 2],
  ["3rd Legion, 4 dice", 1, "3rd Legion", 4],
])("%s is %i of %s", (line, count, name, dice) => {
  expect(readFighterLine(line)).toEqual({ count, name, dice });
});

test("only a simple plural loses its s", () => {
  const names = ["guards", "pirates", "orcs", "wolves", "zombies", "Wachen", "bosses"];
  expect(names.map((name) => memberName(name, 2)).join()).toBe("Guard,Pirate,Orc,Wolves,Zombies,Wachen,Bosses");
  expect(memberName("Marks", 1)).toBe("Marks");
});
