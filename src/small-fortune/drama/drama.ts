import { callHook } from "../../foundry/hooks";
import { parseInteger, refuse } from "../../foundry/text";
import { nextSeq } from "../../ledger/rules/entries";
import { addEntry } from "../../ledger/write";
import { actOn } from "../actors/actor-model";
import { MAX_POINTS } from "../rules/record/entry";
import type { Tally } from "../rules/record/tally";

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
export function adjustDrama(actor: Actor.Implementation, given: unknown, isDelta: boolean): Promise<void> {
  return actOn(actor, async (data) => {
    const number = parseInteger(given, "SF.Term.drama.name", isDelta ? -MAX_POINTS : 0, MAX_POINTS);
    const change = isDelta ? number : number - data.tally.drama;
    if (!change) return;
    const drama = change < 0 ? spendDrama(data.tally, -change) : change;
    // Two people who type a total at the same moment write one entry.
    const key = isDelta ? foundry.utils.randomID() : `set${nextSeq(data.ledger)}`;
    await addEntry(data, key, { reason: "adjusted", drama });
    callHook("smallFortune.adjustDrama", actor, change);
  });
}
