/** What to type for a legal new character, by item type. */
export const LEGAL = {
  Trait: ["Quick", "Nosy", "Loyal"],
  Skill: ["Lockwork 4 (locks, traps)", "Dagger 3 (throwing)", "Statutes 1", "Dice 1", "Rowing 1"],
  Feat: ["Feint 2", "Slip Away 2", "Hunch 1"],
  Stuff: ["Picks 3"],
  Connection: ["Old Tobin, fence 3"],
  Goal: ["Clear my name", "Find the key, and use it"],
};
