import type { DeepPartial } from "../../foundry/fields";
import { requireGM } from "../../foundry/guards";
import { enqueue } from "../../foundry/queue";
import { SYSTEM } from "../../foundry/system";
import type { HouseRules } from "../rules/prices";
import { getHouseRules } from "./house-rules";
import { readHouseRules } from "./read-rules";

/** The GM changes some house rules and leaves the rest. Entries keep their own amounts, so the past stays as it was. */
export function setHouseRules(given: DeepPartial<HouseRules>): Promise<HouseRules> {
  requireGM();
  return enqueue("houseRules", async () => {
    await game.settings.set(SYSTEM, "houseRules", readHouseRules(given, game.settings.get(SYSTEM, "houseRules")));
    return getHouseRules();
  });
}

/** The GM goes back to the author's numbers and words. */
export async function resetHouseRules(): Promise<void> {
  requireGM();
  await enqueue("houseRules", () => game.settings.set(SYSTEM, "houseRules", {}));
}
