import { describe, expect, test } from "vitest";
import { convertDamage } from "./ability";
import { convertScore, readStatBlock } from "./convert";
import { readFormula } from "./formula";

test("old scores become modifiers, and an old 0 is CRIPPLED", () => {
  expect([1, 3, 9, 10, 19, null].map((old) => convertScore(old).base)).toEqual([-5, -4, -1, 0, 4, null]);
  expect([convertScore(0), convertScore(1).drain]).toEqual([{ base: -5, drain: 1 }, 0]);
});

test("old damage is halved, rounding down", () => {
  expect([1, 2, 3, 6].map(convertDamage)).toEqual([0, 1, 1, 3]);
});

describe("a pasted stat block", () => {
  const scores = { str: 18, dex: 13, con: null, int: 2, wis: 12, cha: 7 };
  const line = "Str 18, Dex 13, Con —, Int 2, Wis 12, Cha 7";
  const nothings = ["-", "--", "–", "−", "‒", "―", "‑", "－", "Ø", "ø", "∅", "n/a", "N/A", "none", "—*", "— (+0)"];

  test.each([
    line,
    ...nothings.map((nothing) => line.replace("—", nothing)),
    line.toUpperCase(),
    line.replaceAll(" ", ""),
    line.replaceAll(",", ""),
    line.replaceAll(" ", "\u00a0"),
    line.replaceAll(" ", "\r\n"),
    `Abilities: ${line}. Skills: Listen +4`,
    "**Str** 18, **Dex** 13, **Con** —, **Int** 2, **Wis** 12, **Cha** 7",
    "__Str__ 18; __Dex__ 13; __Con__ -; __Int__ 2; __Wis__ 12; __Cha__ 7",
    "<b>Str</b> 18<sup>1</sup>, <b>Dex</b> 13, <b>Con</b> —, <b>Int</b> 2, <b>Wis</b> 12, <b>Cha</b> 7",
    "[b]Str[/b] 18, [b]Dex[/b] 13, [b]Con[/b] —, [b]Int[/b] 2, [b]Wis[/b] 12, [b]Cha[/b] 7",
    "Str 18*, Dex 13†, Con —, Int 2¹, Wis 12², Cha 7**",
    "Str 18 (+4), Dex 13 (+1), Con — (–), Int 2 (−4), Wis 12 [+1], Cha 7 (-2)",
    "Str 18 (22 when raging), Dex 13, Con —, Int 2, Wis 12, Cha 7",
    "Strength: 18\nDexterity: 13\nConstitution: n/a\nIntelligence: 2\nWisdom: 12\nCharisma: 7",
    "Str. 18, Dex. 13, Con. —, Int. 2, Wis. 12, Cha. 7",
    "Str - 18, Dex - 13, Con - —, Int - 2, Wis - 12, Cha - 7",
    "Str 18, Int 2, Wis 12, Dex 13, Con —, Cha 7",
    "STR\tDEX\tCON\tINT\tWIS\tCHA\n18 (+4)\t13 (+1)\t—\t2 (-4)\t12 (+1)\t7 (-2)",
    "STR DEX CON INT WIS CHA\n18 +4 13 +1 — 2 -4 12 +1 7 -2",
    "STR DEX CON INT WIS CHA\n18/+4 13/+1 — 2/-4 12/+1 7/-2",
    "STR DEX CON INT WIS CHA\n18 13 — 2 12 7\n+4 +1 — -4 +1 -2",
    "Str,Dex,Con,Int,Wis,Cha\n18,13,—,2,12,7",
    "Str/Dex/Con/Int/Wis/Cha 18/13/—/2/12/7",
    `${line}\n${line}`,
    "| Str | Dex | Con | Int | Wis | Cha |\n|:---:|---|---|---|---|---|\n| 18 | 13 | — | 2 | 12 | 7 |",
    `Bog Shade CR 3\nInit +1; Senses darkvision 60 ft.\nAC 14 (+1 Dex, +3 natural)\nMelee touch +4 (1d6 Str damage)
     TACTICS Base Statistics Without its charm: Str 14, Con —; CMB +3.\nSTATISTICS\n${line}\nBase Atk +2; CMB +6
     Poison (Ex) save Fort DC 14; effect 1d2 Str; cure 1 save. The save DC is Constitution-based. A victim at Str 0 dies.`,
    `Base Statistics Str 14, Dex 13, Con —, Int 2, Wis 12, Cha 7.\nSTATISTICS\n${line}`,
    `${line}\nBase Atk +2\nWhen not raging, it has Str 14, Dex 13.`,
  ])("reads %j", (pasted) => {
    expect(readStatBlock(pasted)).toEqual({ scores, unread: [] });
  });

  test.each([" ", ", "])("reads scores that stand before their names, with %j between", (mark) => {
    const pasted = ["18 Str", "13 Dex", "14 Con", "2 Int", "12 Wis", "7 Cha"].join(mark);
    expect(readStatBlock(pasted).scores).toEqual({ ...scores, con: 14 });
  });

  test.each([
    ["18 Str 13 Dex 14 Con 2 Int 12 Wis 7 Cha\n30 ft. speed", undefined],
    ["Ogre\r\n18 Str\r\n13 Dex\r\n14 Con\r\n2 Int\r\n12 Wis\r\n7 Cha\r\n4 Hit Dice", undefined],
    ["Scores: 18 Str 13 Dex 14 Con 2 Int 12 Wis 7 Cha\n4 Hit Dice", true],
    ["hp 30\nStr 18 Dex 13 Con 14 Int 2 Wis 12 Cha 7", undefined],
    ["hp 30 Str 18 Dex 13 Con 14 Int 2 Wis 12 Cha 7", undefined],
    ["30 Str 18 Dex 13 Con 14 Int 2 Wis 12 Cha 7", true],
  ])("shifts no score in %j, and says where it is unsure", (pasted, doubtful) => {
    expect(readStatBlock(pasted)).toEqual({ scores: { ...scores, con: 14 }, unread: [], doubtful });
  });

  test.each([
    ["Str 1 8, Dex 1O, Con 14, Int 2, Wis 12, Cha 7", ["str", "dex"]],
    ["Str 18, Dex 13, Con ?, Int 2, Wis 12", ["con", "cha"]],
    ["Str +4, Dex -1, Con 10, Int 1d6, Wis 12.5, Cha 900", ["str", "dex", "int", "wis", "cha"]],
    ["STR DEX CON INT WIS CHA\n18 +4 13 +1 — — 2 -4 12 +1 7 -2", ["int", "wis", "cha"]],
    ["A strong, intent constable. The DC is Con-based.", ["str", "dex", "con", "int", "wis", "cha"]],
  ])("names what it cannot read in %j", (pasted, unread) => {
    expect(readStatBlock(pasted).unread).toEqual(unread);
  });

  test.each([
    `Shade\n${line}\nOgre\nStr 21, Dex 8, Con 15, Int 6, Wis 10, Cha 7`,
    "STR DEX CON INT WIS CHA\n18 13 14 2 12 7\nOgre\nSTR DEX CON INT WIS CHA\n21 8 15 6 10 7",
  ])("takes neither of the two creatures in %j", (pasted) => {
    const { several, scores: read } = readStatBlock(pasted);
    expect([several, read]).toEqual([true, {}]);
  });
});

describe("a typed formula", () => {
  test.each([
    ["3", "3", 3, 3],
    [" +３ ", "3", 3, 3],
    ["1D6 + 1", "1d6+1", 2, 7],
    ["(1W6\u200b+1)", "1d6+1", 2, 7],
    ["d%", "d100", 1, 100],
    ["d4 – 1", "d4-1", 0, 3],
    ["2 d6 × 2", "2d6*2", 4, 24],
    ["1d6 − 1d4", "1d6-1d4", -3, 5],
  ])("%j is %s, from %i to %i", (typed, text, min, max) => {
    expect(readFormula(typed)).toMatchObject({ text, min, max });
  });

  test.each([
    [" ", "blank"],
    ["1.5", "fraction"],
    ["1,5", "fraction"],
    ["½", "fraction"],
    ["1 2", "syntax"],
    ["1d6 +", "syntax"],
    ["1d6[fire]", "syntax"],
    ["@abilities.str.base", "syntax"],
    ["1d6x", "syntax"],
    ["60d6+41d4", "dice"],
    ["1d0", "faces"],
    ["1d1001", "faces"],
    ["1+".repeat(50) + "1", "long"],
  ])("%j is refused as %s", (typed, problem) => {
    expect(readFormula(typed)).toBe(problem);
  });
});
