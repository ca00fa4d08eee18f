import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

test("`npm run save-world` does not overwrite the world that a release saved", () => {
  const run = spawnSync(process.execPath, ["tools/save-world.js"], { encoding: "utf8" });
  expect([run.status, run.stderr]).toEqual([1, expect.stringMatching(/format-\d+\.json exists/)]);
});
