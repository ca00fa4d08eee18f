import combat from "./combat.js";
import d20 from "./d20.js";
import drama from "./drama.js";
import life from "./life.js";
import links from "./links.js";
import rolls from "./rolls.js";
import rulings from "./rulings.js";
import screens from "./screens.js";

/** In order: the start of play, near the end, folds the long ledger away. */
export const GROUPS = { screens, rolls, drama, rulings, links, d20, combat, life };
