import { EVERY_ACTOR } from "../../ui/window";
import { forgetRolls } from "./results";

/** Rolls that oppose each other. */
export function registerContests(): void {
  for (const hook of [...Object.keys(EVERY_ACTOR), "createScene"]) Hooks.on(hook as "updateActor", forgetRolls);
}
