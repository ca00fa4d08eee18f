import { defineConfig } from "vitest/config";

const project = (name: string, include: string, options = {}) => ({ test: { name, include: [include], ...options } });

export default defineConfig({
  test: {
    projects: [
      project("rules", "src/**/*.test.ts"),
      project("play", "tests/{foundry,play}/**/*.test.js", {
        execArgv: ["--experimental-vm-modules", "--disable-warning=ExperimentalWarning"],
        testTimeout: 120_000,
        hookTimeout: 120_000,
      }),
      project("tools", "tests/tools/**/*.test.js", { testTimeout: 300_000, hookTimeout: 300_000 }),
      project("browser", "tests/browser/**/*.test.js", { testTimeout: 300_000, hookTimeout: 120_000 }),
    ],
  },
});
