import board from "./board.js";
import combat from "./combat.js";
import d20 from "./d20.js";
import drama from "./drama.js";
import life from "./life.js";
import links from "./links.js";
import rolls from "./rolls.js";
import rulings from "./rulings.js";
import screens from "./screens.js";
import welcome from "./welcome.js";

/** By heading. Each group is played in order, in a fresh copy of the world. */
export const GROUPS = {
  "Opening screens": screens,
  "Rolls, contests and requests": rolls,
  "Drama, damage and undo": drama,
  "Rulings, development and effects": rulings,
  "Links, hotbar and paper": links,
  "Setting the board": board,
  "Fighting a round": combat,
  "Editing, Downtime, text and the start of play": life,
  "A new world": welcome,
  "Fortune's Die": d20,
};
