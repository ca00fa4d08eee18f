import { chosenVisibility, mayEnterDice } from "../../foundry/audience";
import { requireGM } from "../../foundry/guards";
import { callHook } from "../../foundry/hooks";
import { enqueue } from "../../foundry/queue";
import { refuse } from "../../foundry/text";
import { ownData } from "../actors/actor-model";
import { checkedPlan, throwDice } from "../rolls/roll";
import { afterPaying } from "../rules/combat/engagement";
import { burnOf, mayBurn } from "../rules/combat/exchange";
import { involuntarySpend, type Plan } from "../rules/rolls/plan";
import { isSeen, type Board, type Fighter, type Side } from "./board";
import { currentStance, declarationsOf, lastDeclared, onTerms, type Declaration, type Intent } from "./declarations";
import { boardOf, fighterIn, writeStances } from "./engage";
import type { Stance } from "./fight-model";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    /** It says nothing of the choices or the dice, which stay unseen until the exchange is resolved. */
    "smallFortune.ready": (combatant: Combatant.Implementation) => void;
  }
}

type Faces = Pick<Stance, "fortuneFaces" | "faces">;

/** Enough dice for a plan: those already thrown for this exchange, and new ones only where the pool has grown. */
export async function diceFor(side: Side, plan: Plan, allowInteractive: boolean): Promise<Faces> {
  const kept = currentStance(side);
  const { fortuneFaces, faces } = kept?.fortuneFaces.length ? kept : (await throwDice(plan, allowInteractive)).thrown;
  const missing = plan.pool - 1 - faces.length;
  const more = missing > 0 ? (await new Roll(`${missing}d6`).evaluate({ allowInteractive })).dice : [];
  const added = more.flatMap(({ results }) => results.map(({ result }) => result));
  return { fortuneFaces: [...fortuneFaces], faces: [...faces, ...added] };
}

/** The declarations that the user may still make for a fighter, and what the fighter has left to pay for them. */
export function undeclared(fighter: Fighter) {
  const data = ownData(fighter.combatant.actor);
  // An NPC's are never final, so the GM makes them all again.
  const { declarations, left } = declarationsOf(fighter);
  const open = declarations.filter(({ locked, side }) => (!locked || !fighter.player) && isSeen(side.foe));
  return { data, open, roller: (fighter.player && left) || data.roller() };
}

/** Whether Ready must ask first: nothing is remembered yet, or there are points or an Involuntary Feat to settle. */
export function needsAsking(fighter: Fighter): boolean {
  const { open, roller } = undeclared(fighter);
  const unsettled = ({ side, lapsed }: Declaration) => lapsed || !!currentStance(side)?.choice.spend.length;
  return !lastDeclared(fighter) || involuntarySpend(roller).length > 0 || open.some(unsettled);
}

/**
 * Declares, in one write, for the opponents named in `intents`, or else as last time for them all.
 * A player's dice are thrown now and an NPC's at Resolve. Nothing is paid until the exchange happens.
 */
export function declare({ combatant }: Fighter, intents?: Record<string, Intent | undefined>): Promise<void> {
  return enqueue(combatant.uuid, async () => {
    const board = boardOf(combatant.parent);
    const fighter = fighterIn(board, combatant.id);
    const { open, roller } = undeclared(fighter);
    const visibility = chosenVisibility();
    let [left, seq] = [roller, lastDeclared(fighter)?.seq ?? 0];

    const planned = open.flatMap(({ side, ...usual }) => {
      const intent = intents ? intents[side.foe.id] : usual;
      if (!intent) return [];
      if (!mayBurn(burnOf(intent.burn), side.advantage)) refuse("SF.Burn.Illegal");
      const plan = checkedPlan(left, onTerms(side, intent.choice));
      left = afterPaying(left, plan);
      return { side, plan, choice: intent.choice, burn: intent.burn };
    });
    if (!planned.length) return;

    const changes: [Fighter, Fighter, Partial<Stance>][] = [];
    for (const { side, plan, choice, burn } of planned) {
      const mayType = mayEnterDice({ blind: visibility === "blind" });
      const dice = fighter.player ? await diceFor(side, plan, mayType) : { fortuneFaces: [], faces: [] };
      const stance = { bout: side.bout, seq: ++seq, ready: true, choice, burn, drama: plan.drama, visibility, ...dice };
      changes.push([fighter, side.foe, stance]);
    }
    await writeStances(board, changes);
    callHook("smallFortune.ready", combatant);
  });
}

/** The GM lets a fighter declare again. The dice they have thrown stay. */
export function unlock(board: Board, fighter: Fighter): Promise<void> {
  requireGM();
  return writeStances(
    board,
    fighter.sides.map(({ foe }) => [fighter, foe, { ready: false }]),
  );
}
