import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll } from "vitest";
import config from "../../../vite.config.ts";

/**
 * Builds the system as a later release would be, for the tests of one file: `list` takes the place of the list of
 * migrations. Gives the folder, for `openTable({ systemDir })`.
 */
export function laterRelease(list, options = {}) {
  const outDir = mkdtempSync(join(tmpdir(), "small-fortune-later-"));
  const swap = { name: "later-list", enforce: "pre", load: (id) => (id.endsWith("migrations/list.ts") ? list : null) };
  const plugins = [swap, ...config.plugins.filter(({ name }) => name !== "system-files")];
  beforeAll(async () => {
    cpSync("dist", outDir, { recursive: true });
    await build({
      ...config,
      configFile: false,
      plugins,
      build: { ...config.build, ...options, outDir, emptyOutDir: false },
    });
  });
  afterAll(() => rmSync(outDir, { recursive: true, force: true }));
  return outDir;
}
