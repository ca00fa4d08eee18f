import { giveAward } from "./award";

export const awardDrama = (actor: Actor.Implementation, amount = 1, reason = "") =>
  giveAward(actor, { drama: amount, label: reason });
