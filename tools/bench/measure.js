// Runs one scenario once, and counts what it cost.
import { isDeepStrictEqual } from "node:util";

const SHEET = /-sheet$/;
const CARD = /-card$/;

export const cpuTime = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/**
 * One row of the report for each way to do an action. A way is `(me, seats) => act`: it prepares, unmeasured, and gives
 * the function to measure. `me` is the seat `as`. `effect(seat)` is read on both seats before and after: it must move
 * `by` that much, or with `by: null` just change. `own` reads it on the acting seat only. `once` is for what is too slow
 * to repeat, or cannot be. `usualOnly` is left out of the large world.
 * `after(seats)` clears up.
 */
export const action = (name, options, ways) =>
  Object.entries(ways).map(([via, prepare]) => ({ name, via, prepare, as: "player", by: 1, ...options }));

export async function measure(
  seats,
  { name, via, prepare, as, effect, by, own, writesNothing, after },
  around = (run) => run(),
) {
  const { table, gm, player } = seats;
  const both = [gm, player];
  const act = await prepare(seats[as], seats);
  for (const seat of both) await seat.tidy();
  await table.settle();

  const witnesses = own ? [seats[as]] : both;
  const before = witnesses.map(effect);
  table.stats.reset();
  for (const seat of both) [seat.drawn.length, seat.user.clicks] = [0, 0];
  const ms = await around(async () => {
    const start = cpuTime();
    await act();
    await table.settle();
    return cpuTime() - start;
  });

  if (table.faults.length) throw table.faults.splice(0)[0];
  for (const [index, now] of witnesses.map(effect).entries()) {
    if (by === null ? !isDeepStrictEqual(now, before[index]) : now - before[index] === by) continue;
    const notice = seats[as].user.notices().at(-1) ?? "";
    const [was, is] = [before[index], now].map((value) => String(value).slice(0, 40));
    throw new Error(`${name} (${via}) did not happen: ${was} became ${is}. ${notice}`);
  }
  if (writesNothing && table.stats.writes) throw new Error(`${name} wrote to the world`);
  const drawn = both.flatMap((seat) => seat.drawn);
  const draws = (pattern) => drawn.filter((template) => pattern.test(template)).length;
  const cost = {
    clicks: gm.user.clicks + player.user.clicks,
    writes: table.stats.writes,
    bytes: table.stats.bytes,
    sheets: draws(SHEET),
    cards: draws(CARD),
    others: drawn.length - draws(SHEET) - draws(CARD),
    ms,
  };
  await after?.(seats);
  return cost;
}
