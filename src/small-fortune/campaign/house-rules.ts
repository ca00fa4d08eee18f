import { DEFAULT_RULES, type HouseRules } from "../rules/prices";

/** The prices, budgets and allowances by which this world plays. */
export const houseRules = (): HouseRules => DEFAULT_RULES;
