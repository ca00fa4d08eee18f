import { defineConfig } from "vitest/config";

const project = (name: string, include: string, options = {}) => ({
  // Test files share a process, and so the code that it has compiled. Each seat still gets a window of its own.
  test: { name, include: [include], isolate: false, ...options },
});

const slow = (timeout: number) => ({
  // Seats make many short-lived objects, and most close before optimising their code would pay.
  execArgv: [
    "--min-semi-space-size=128",
    "--max-semi-space-size=128",
    "--initial-old-space-size=512",
    "--no-flush-bytecode",
    "--single-threaded-gc",
    "--no-incremental-marking",
    "--interrupt-budget=1000000",
  ],
  testTimeout: timeout,
  hookTimeout: timeout,
});

const flows = (name: string, core: number) =>
  project(name, "tests/{stand-in,flows,simulation}/**/*.test.js", { ...slow(120_000), env: { CORE: String(core) } });

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      project("rules", "src/**/*.test.ts"),
      flows("flows", 14),
      flows("flows-v13", 13),
      project("tools", "tests/tools/**/*.test.js", slow(120_000)),
      project("browser", "tests/browser/**/*.test.js", slow(300_000)),
    ],
  },
});
