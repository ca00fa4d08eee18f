import { beforeAll, expect, onTestFinished, test } from "vitest";
import { measure } from "../../../tools/bench/measure.js";
import { GROUPS } from "../../../tools/bench/scenarios/index.js";
import { sitDown } from "../../../tools/bench/seats.js";
import { buildWorld, USUAL } from "../../../tools/bench/world.js";

let world;

beforeAll(async () => void (world = await buildWorld({ ...USUAL, messages: 120, entries: 40 })), 60_000);

// `measure` throws unless the action happened.
test.each(Object.keys(GROUPS))(
  "the benchmark does each action, and only screens write nothing: %s",
  async (group) => {
    const seats = await sitDown(world);
    onTestFinished(() => seats.table.close());
    for (const row of GROUPS[group]) {
      expect((await measure(seats, row)).writes === 0, `${row.name} (${row.via})`).toBe(!!row.own);
    }
  },
  120_000,
);
