import combat from "./combat.js";
import d20 from "./d20.js";
import drama from "./drama.js";
import life from "./life.js";
import rolls from "./rolls.js";
import screens from "./screens.js";

/** In order: the start of play, near the end, folds the long ledger away. */
export const GROUPS = { screens, rolls, drama, d20, combat, life };
