// The public rules, also on `game.fortune.rules`. Nothing here needs Foundry.
export { landDamage } from "./small-fortune/damage";
export { rankOdds } from "./small-fortune/odds";
export { rankOf } from "./small-fortune/rank";
export { resolveRoll } from "./small-fortune/roll";
export { resolveExchange } from "./small-fortune/exchange";
export { abilityScore } from "./fortunes-die/ability";
