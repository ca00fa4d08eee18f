export const abilityScore = undefined;
