import { LAYOUT, WORLD_TYPES } from "../shared/layout.js";

const SEATS = [
  ["gm", "Gamemaster", 4],
  ["assistant", "Assistant", 3],
  ...[1, 2, 3, 4, 5].map((n) => [`player${n}`, `Player ${n}`, 1]),
];

export function seatId(seat) {
  if (!SEATS.some(([name]) => name === seat)) throw new Error(`There is no seat "${seat}"`);
  return seat.padEnd(16, "0");
}

/** A world to run, from a saved one or from nothing. Collections left out are empty, and the seats are filled. */
export function openWorld(saved = {}) {
  const world = { packs: [], ...structuredClone(saved) };
  for (const type of WORLD_TYPES) world[LAYOUT[type].collection] ??= [];
  if (!world.users.length) world.users = SEATS.map(([seat, name, role]) => ({ _id: seatId(seat), name, role }));
  return world;
}
