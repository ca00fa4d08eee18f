/** Seeded choices, by the Mulberry32 generator. */
export function chance(seed) {
  function random() {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }
  const between = (low, high) => low + Math.floor(random() * (high - low + 1));
  return {
    random,
    between,
    odds: (share) => random() < share,
    pick: (list) => list[between(0, list.length - 1)],
    /** One key of `{ key: [weight, ...] }`. */
    weighted(table) {
      let left = random() * Object.values(table).reduce((total, [weight]) => total + weight, 0);
      return Object.keys(table).find((key) => (left -= table[key][0]) < 0);
    },
  };
}
