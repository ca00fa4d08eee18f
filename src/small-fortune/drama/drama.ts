import { callHook } from "../../foundry/hooks";
import { parseInteger, refuse } from "../../foundry/text";
import { commit } from "../../ledger/commit";
import { ownData } from "../actors/actor-model";
import { MAX_POINTS, type Tally } from "../rules/tally";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    "smallFortune.adjustDrama": (actor: Actor.Implementation, change: number) => void;
  }
}

/** The change to Drama that spending makes, or a refusal when there is too little. */
export function spendDrama(state: Tally, need: number): number {
  const have = Math.max(0, state.drama);
  return need > have ? refuse("SF.Problem.drama", { have, need }) : 0 - need;
}

/** Corrects Drama by hand, from the sheet or a token bar, to a number or by one. The history shows who did it. */
export async function adjustDrama(actor: Actor.Implementation, given: unknown, isDelta: boolean): Promise<void> {
  const data = ownData(actor);
  const number = parseInteger(given, "SF.Term.drama.name", isDelta ? -MAX_POINTS : 0, MAX_POINTS);
  const changeFrom = ({ drama }: Tally) => (isDelta ? number : number - drama);
  if (!changeFrom(data.tally)) return;
  let change = 0;
  await commit(data, foundry.utils.randomID(), (state) => {
    change = changeFrom(state);
    return { reason: "adjusted", drama: change < 0 ? spendDrama(state, -change) : change };
  });
  if (change) callHook("smallFortune.adjustDrama", actor, change);
}
