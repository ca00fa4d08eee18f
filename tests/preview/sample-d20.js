// The preview's Fortune's Die characters.
const scores = (bases) => Object.fromEntries(Object.entries(bases).map(([ability, base]) => [ability, { base }]));

const attack = (name, attackType, damageDice, sort) => ({
  type: "attack",
  name,
  sort,
  system: { attackType, damageDice },
});

const skill = (name, ability, ranks, sort) => ({ type: "d20Skill", name, sort, system: { ability, ranks } });
const gear = (name, quantity, weight, sort) => ({ type: "gear", name, sort, system: { quantity, weight } });

export const BRANN = {
  type: "d20",
  name: "Brann",
  system: {
    concept: "A caravan guard who never notices the ambush",
    abilities: scores({ str: 3, dex: 1, con: 2, int: 0, wis: -1, cha: 1 }),
    hitDice: [10, 6, 5, 7],
    hitDie: 10,
    baseAttack: 4,
    baseSaves: { fortitude: 4, reflex: 1, will: 1 },
  },
  items: [
    attack("Longsword", "melee", "1d8", 1),
    attack("Javelin", "thrown", "1d6", 2),
    attack("Shortbow", "ranged", "1d6", 3),
    skill("Climb", "str", 3, 4),
    skill("Ride", "dex", 2, 5),
    skill("Intimidate", "cha", 2, 6),
    gear("Chain shirt", 1, 25, 7),
    gear("Rations", 6, 1, 8),
  ],
};

export const SENTINEL = {
  type: "d20",
  name: "Clockwork Sentinel",
  prototypeToken: { actorLink: false, disposition: -1 },
  system: {
    concept: "Still guarding a door that is no longer there",
    abilities: scores({ str: 4, dex: -1, con: null, int: null, wis: 0, cha: -5 }),
    hitDice: [10, 6, 6],
    hitDie: 10,
    baseAttack: 3,
    baseDefense: 16,
    baseSaves: { fortitude: 1, reflex: 1, will: 1 },
  },
  items: [attack("Slam", "melee", "1d10", 1)],
};

/** Brann belongs to the first player, and the others may look. The Sentinel is the GM's. */
export async function seedD20(gm) {
  const player = gm.game.users.find((user) => !user.isGM);
  await gm.Actor.create({ ...structuredClone(BRANN), ownership: { default: 2, [player.id]: 3 } });
  await gm.Actor.create(structuredClone(SENTINEL));
}
