import d20 from "./d20.js";
import drama from "./drama.js";
import life from "./life.js";
import mobFight from "./mob-fight.js";
import rolls from "./rolls.js";
import screens from "./screens.js";
import story from "./story.js";
import tokenFight from "./token-fight.js";

/** By heading. Each group is played in order, in a fresh copy of the world. */
export const GROUPS = {
  "Opening screens": screens,
  "Rolls, contests and requests": rolls,
  "Drama, damage and undo": drama,
  "Clocks, twists, gifts and house rules": story,
  "A fight against a mob": mobFight,
  "A fight against tokens": tokenFight,
  "Editing, Downtime and the start of play": life,
  "Fortune's Die": d20,
};
