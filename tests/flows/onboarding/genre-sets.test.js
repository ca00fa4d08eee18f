// A genre set is the folders of one name in the six compendiums of character pieces.
import { expect, test } from "vitest";
import { creationGaps, specialtiesDue } from "../../../src/small-fortune/rules/development/creation.ts";
import { readPack } from "../../../tools/packs.js";

const sets = {};
for (const pack of ["traits", "skills", "feats", "stuff", "connections", "goals"]) {
  const entries = await readPack(`dist/packs/${pack}`);
  for (const item of entries.filter(({ system }) => system))
    (sets[entries.find(({ _id }) => _id === item.folder).name] ??= []).push(item);
}

/** The levels of one legal character's items. */
const LEVELS = { trait: [1, 1, 1], skill: [4, 3, 1, 1, 1], feat: [2, 2, 1], stuff: [3], connection: [3], goal: [1, 1] };

const suggestedSpecialties = ({ system }) =>
  /to try:<\/em> (.*)\.<\/p>/.exec(system.description)?.[1].split(", ") ?? [];

/** Each seat starts further along each of the set's lists. */
function characterFrom(set, seat) {
  return Object.entries(LEVELS).flatMap(([type, levels]) => {
    const choices = set.filter((item) => item.type === type);
    const start = seat * Math.floor(choices.length / 4);
    return levels.map((level, index) => {
      const item = choices[(start + index) % choices.length];
      return { type, name: item.name, level, specialties: suggestedSpecialties(item).slice(0, specialtiesDue(level)) };
    });
  });
}

test("there are serious sets for space, noir and fantasy beside the five light-hearted ones", () => {
  const names = Object.keys(sets).toSorted();
  expect(names.filter((name) => name.startsWith("Light-Hearted"))).toHaveLength(5);
  expect(names.slice(5)).toEqual(["Serious Fantasy", "Serious Noir", "Serious Space"]);
});

test.each(Object.keys(sets))(
  "%s alone builds four legal characters, each with its own first pick of every type",
  (name) => {
    const party = [0, 1, 2, 3].map((seat) => characterFrom(sets[name], seat));
    for (const items of party) {
      expect(creationGaps(items)).toEqual([]);
      expect(new Set(items.map((item) => item.name)).size).toBe(items.length);
    }
    for (const type of Object.keys(LEVELS))
      expect(new Set(party.map((items) => items.find((item) => item.type === type).name)).size, type).toBe(4);
  },
);
