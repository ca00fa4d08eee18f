import { AsyncLocalStorage } from "node:async_hooks";
import { resolve } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { Server } from "./server.js";
import { Clock } from "./table/clock.js";
import { Seat } from "./table/seat.js";

/** The versions to test on. vitest.config.ts gives each its own project. */
export const CORES = process.env.CORE ? [Number(process.env.CORE)] : [13, 14];

const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
const STUCK_AFTER = 20_000;

/** Follows rendering code across its awaits, so that a write made there is noticed. */
const rendering = new AsyncLocalStorage();

/** A world with the built system in it, for tests. See docs/dev/stand-in.md. */
export async function openTable({ core = 14, delay = 0, world, systemDir = DIST } = {}) {
  const faults = [];
  const seats = [];
  const pending = new Map();
  const fault = (error) => void (faults.includes(error) || faults.push(error));
  const clock = new Clock((run) => {
    try {
      rendering.run(undefined, run);
    } catch (error) {
      fault(error);
    }
  });
  const server = new Server({ core, systemDir, world, clock });
  server.delay = delay;
  await server.ready;
  process.on("unhandledRejection", fault);

  async function settle() {
    let since = Date.now();
    do {
      await nextTurn();
      if (clock.busy) since = Date.now();
      if (Date.now() - since > STUCK_AFTER) throw new Error("A render or a module load never finished");
    } while (clock.busy || pending.size);
  }

  function join(name, options) {
    const track = (promise) => {
      const done = () => pending.delete(promise);
      pending.set(promise, seat);
      Promise.resolve(promise).then(done, done);
      return promise;
    };
    const abandon = () => pending.forEach((owner, promise) => owner === seat && pending.delete(promise));
    const shared = { server, systemDir: resolve(systemDir), clock, rendering, fault, track, abandon, settle };
    const seat = new Seat(shared, name, { core, seed: 7919 * (seats.length + 1), ...options });
    seats.push(seat);
    return seat.enter();
  }

  async function close() {
    await settle();
    for (const seat of seats) seat.leave();
    await settle();
    process.off("unhandledRejection", fault);
    const reports = new Set(faults.map((error) => error?.stack ?? String(error)));
    if (reports.size) throw new Error(`The stand-in recorded faults:\n\n${[...reports].slice(0, 5).join("\n\n")}`);
  }

  return {
    core,
    server,
    faults,
    stats: server.stats,
    join,
    settle,
    close,
    wait: (ms) => new Promise((done) => clock.after(ms, done)).then(settle),
    failNext: (predicate) => server.failNext(predicate),
    save: () => server.save(),
    get delay() {
      return server.delay;
    },
    set delay(value) {
      server.delay = value;
    },
  };
}
