// The public rules, also on `game.fortune.rules`. Nothing here needs Foundry.
export { landDamage } from "./small-fortune/rules/damage";
export { rankOdds } from "./small-fortune/rules/rolls/odds";
export { rankOf } from "./small-fortune/rules/rolls/rank";
export { resolveRoll } from "./small-fortune/rules/rolls/roll";
export { resolveExchange } from "./small-fortune/rules/combat/exchange";
export { rehearse } from "./small-fortune/rules/rehearsal/rehearse";
export { abilityScore } from "./fortunes-die/rules/ability";
