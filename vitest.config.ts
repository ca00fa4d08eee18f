import { defineConfig } from "vitest/config";

const project = (name: string, include: string, options = {}) => ({ test: { name, include: [include], ...options } });

/** The stand-in loads the built system into each seat's own window as a VM module. */
const slow = (timeout: number) => ({
  execArgv: ["--experimental-vm-modules", "--disable-warning=ExperimentalWarning"],
  testTimeout: timeout,
  hookTimeout: timeout,
});

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("rules", "src/**/*.test.ts"),
      project("flows", "tests/{stand-in,flows,simulation}/**/*.test.js", slow(120_000)),
      project("tools", "tests/tools/**/*.test.js", slow(120_000)),
      project("browser", "tests/browser/**/*.test.js", slow(300_000)),
    ],
  },
});
