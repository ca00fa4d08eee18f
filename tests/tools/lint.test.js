import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/dist.js";
import { scratch } from "./scratch.js";

/** Imports, as "a folder in src -> what a file in it imports". */
const REFUSED = [
  "small-fortune/rules -> ../actors/model",
  "small-fortune/rules -> ../../foundry/text",
  "small-fortune/rules -> morphdom",
  "small-fortune/rules -> papaparse",
  "small-fortune/rules/combat -> ../../combat/board",
  "small-fortune/rules/combat -> node:fs",
  "small-fortune/stat-blocks/rules -> ../import-window",
  "small-fortune/stat-blocks/rules -> morphdom",
  "fortunes-die/rules -> ../../ui/view",
  "ledger/rules -> ../write",
  "common -> ../foundry/text",

  "small-fortune/rolls -> ../../fortunes-die/rolls/check",
  "small-fortune/rules -> ../../fortunes-die/rules/ability",
  "small-fortune/stat-blocks/rules -> ../../../fortunes-die/rules/ability",
  "fortunes-die -> ../small-fortune/register",
  "fortunes-die/rules/saves -> ../../../small-fortune/rules/damage",

  "foundry -> ../small-fortune/rules/damage",
  "foundry -> ../api",
  "ledger -> ../fortunes-die/register",
  "ledger/rules -> ../../small-fortune/rules/damage",
  "ui/cards -> ../../small-fortune/drama/offer",
  "ui -> ../integrations/hotbar",
  "ui -> ../rules",
];

const ALLOWED = [
  "small-fortune/rules -> ./combat/exchange",
  "small-fortune/rules -> ../../ledger/rules/entries",
  "small-fortune/rules/combat -> ../damage",
  "small-fortune/rules/combat -> ../../../common/numbers",
  "small-fortune/stat-blocks/rules -> ../../rules/damage",
  "small-fortune/stat-blocks/rules -> papaparse",
  "small-fortune/rolls -> ../../ui/view",
  "common -> ./numbers",
  "ledger -> ./rules/entries",
  "ui -> morphdom",
  "integrations -> ../fortunes-die/register",
];

test("the linter keeps the rules pure, the games apart, and both games out of shared code", () => {
  const files = {
    ".oxlintrc.json": readFileSync(join(ROOT, ".oxlintrc.json")),
    "src/ledger/rules/global.ts": "export const user = game.user;",
    "src/rules.ts": 'export * from "./small-fortune/register";',
    "src/ui/lazy.ts": 'export const open = () => import("../small-fortune/register");',
    "src/ui/hen.ts": 'export * from "./egg.ts";',
    "src/ui/egg.ts": 'export * from "./hen.ts";',
  };
  const refusedFiles = Object.keys(files).slice(1);
  const imports = {};
  for (const [index, line] of [...REFUSED, ...ALLOWED].entries()) {
    const [folder, specifier] = line.split(" -> ");
    files[`src/${folder}/file-${index}.ts`] = `export * from "${specifier}";`;
    imports[`src/${folder}/file-${index}.ts`] = line;
  }
  const oxlint = join(ROOT, "node_modules/oxlint/bin/oxlint");
  const { stdout } = spawnSync(process.execPath, [oxlint, "--format=json"], { cwd: scratch(files), encoding: "utf8" });
  const flagged = new Set(JSON.parse(stdout).diagnostics.map(({ filename }) => imports[filename] ?? filename));
  expect(flagged).toEqual(new Set([...REFUSED, ...refusedFiles]));
});

test("no folder in src has more than 15 loose source files", () => {
  const counts = new Map();
  for (const path of readdirSync(join(ROOT, "src"), { recursive: true })) {
    if (/(?<!\.test)\.ts$/.test(path)) counts.set(dirname(path), (counts.get(dirname(path)) ?? 0) + 1);
  }
  expect(counts.get(".")).toBeGreaterThan(0);
  expect([...counts].filter(([, count]) => count > 15)).toEqual([]);
});
