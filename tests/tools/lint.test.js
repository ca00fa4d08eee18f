import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/dist.js";
import { scratch } from "./scratch.js";

const REFUSED = {
  "src/rules/a.ts": 'export * from "../host/text";',
  "src/rules/b.ts": 'export * from "morphdom";',
  "src/rules/c.ts": "export const user = game.user;",
  "src/rules/small-fortune/a.ts": 'export * from "../../dice/roll";',
  "src/host/a.ts": 'export * from "../models/actor";',
  "src/dice/a.ts": 'export * from "../actions/roll";',
  "src/models/actors/a.ts": 'export const open = () => import("../../ui/sheets/npc");',
  "src/actions/a.ts": 'export * from "../integrations";',
  "src/actions/b.ts": 'export * from "../setup/play";',
  "src/ui/a.ts": 'export * from "../main";',
  "src/ui/b.ts": 'export * from "../api/play";',
  "src/api/a.ts": 'export * from "../setup/play";',
  "src/models/hen.ts": 'export * from "./egg.ts";',
  "src/models/egg.ts": 'export * from "./hen.ts";',
};

const ALLOWED = {
  "src/rules/z.ts": 'export * from "./small-fortune/odds";',
  "src/rules/small-fortune/z.ts": 'export * from "../dice";',
  "src/host/z.ts": 'export * from "../rules";',
  "src/models/z.ts": 'export * from "../dice/roll";',
  "src/actions/z.ts": 'export * from "../models/actor";',
  "src/ui/z.ts": 'export * from "../integrations/hotbar";',
  "src/integrations/z.ts": 'export * from "../ui/cards";',
};

test("the linter holds imports to one direction, and keeps Foundry out of the rules", () => {
  const cwd = scratch({ ...REFUSED, ...ALLOWED, ".oxlintrc.json": readFileSync(join(ROOT, ".oxlintrc.json")) });
  const oxlint = join(ROOT, "node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format=json"], { cwd, encoding: "utf8" });
  const flagged = new Set(JSON.parse(stdout).diagnostics.map(({ filename }) => filename));
  expect(flagged).toEqual(new Set(Object.keys(REFUSED)));
});
