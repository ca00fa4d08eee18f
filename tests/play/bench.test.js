import { expect, onTestFinished, test } from "vitest";
import { measure } from "../../tools/bench/measure.js";
import { GROUPS } from "../../tools/bench/scenarios/index.js";
import { sitDown } from "../../tools/bench/seats.js";
import { buildWorld, USUAL } from "../../tools/bench/world.js";

// `measure` throws unless the action happened.
test("every scenario of the benchmark does its action, and only screens and exports write nothing", async () => {
  const seats = await sitDown(await buildWorld({ ...USUAL, messages: 120, entries: 40 }));
  onTestFinished(() => seats.table.close());
  for (const row of Object.values(GROUPS).flat()) {
    expect((await measure(seats, row)).writes === 0, `${row.name} (${row.via})`).toBe(!!row.own);
  }
}, 180_000);
