import { expect, test } from "vitest";
import { CORES } from "../stand-in/table.js";
import { playEpisode } from "./episode.js";

// `npm run simulate` plays far longer.
test.each(CORES)("a hostile table keeps every invariant on v%i", async (core) => {
  const { failure, counts, mishaps } = await playEpisode({ core, seed: core, actions: 400 });
  expect(failure).toBeNull();
  expect(Object.keys(counts).length).toBeGreaterThan(35);
  expect(mishaps["refused writes"]).toBeGreaterThan(0);
});
