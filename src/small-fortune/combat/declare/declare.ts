import { chosenVisibility, mayEnterDice } from "../../../foundry/audience";
import { requireGM } from "../../../foundry/guards";
import { callHook } from "../../../foundry/hooks";
import { enqueue } from "../../../foundry/queue";
import { refuse } from "../../../foundry/text";
import { involuntaryFeats } from "../../rolls/involuntary";
import { checkedPlan, throwDice } from "../../rolls/roll";
import { afterPaying } from "../../rules/combat/engagement";
import { burnOf, mayBurn } from "../../rules/combat/exchange";
import type { Choice, Plan, Roller } from "../../rules/rolls/plan";
import { isSeen, type Board, type Side } from "../board";
import { boardOf, fighterIn, requireOwner, stanceChange, writeFighters } from "../engage";
import type { Stance } from "../fight-model";
import { rollerOf, type Fighter } from "../fighter";
import { currentStance, declarationsOf, hasKnownSkill, type Declaration, type Intent } from "./declarations";
import { rememberSkill } from "./fighting-skill";

declare module "../../../foundry/hooks" {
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

/**
 * The declarations that the user may still make for a fighter, and what the fighter has left to pay for them. What the
 * GM says for an ambushed player is kept apart from what that player says against the opponents in sight: `against`
 * names an opponent of the kind that is wanted.
 */
export function undeclared(fighter: Fighter, against?: string) {
  requireOwner(fighter);
  const { declarations, left } = declarationsOf(fighter);
  // An NPC's are never final, so the GM makes them all again.
  const all = declarations.filter(({ locked, side }) => (!locked || !fighter.player) && isSeen(side.foe));
  const named = fighter.sides.find(({ foe }) => foe.id === against);
  const ambush = named ? isAmbush(named) : all.every(({ side }) => isAmbush(side));
  const open = all.filter(({ side }) => isAmbush(side) === ambush);
  return { open, roller: (fighter.player && left) || rollerOf(fighter) };
}

const isAmbush = ({ fighter, foe }: Side): boolean => fighter.player && foe.combatant.hidden;

const involuntaryFor = ({ data, stuff }: Fighter, { skill }: Choice, roller: Roller) =>
  data && !stuff ? involuntaryFeats(data, skill, roller) : [];

/** Whether Ready must ask first: nothing is remembered yet, or there are points or an Involuntary Feat to settle. */
export function needsAsking(fighter: Fighter): boolean {
  const { open, roller } = undeclared(fighter);
  const unsettled = ({ side, lapsed, choice }: Declaration) =>
    lapsed ||
    !!currentStance(side)?.choice.spend.length ||
    involuntaryFor(fighter, choice, roller).some(({ applies }) => applies !== false);
  return !hasKnownSkill(fighter) || open.some(unsettled);
}

/**
 * Declares, in one write, for the opponents named in `intents`, or else as last time for them all.
 * A player's dice are thrown now and an NPC's at Resolve. Nothing is paid until the exchange happens.
 */
export function declare({ combatant }: Fighter, intents?: Record<string, Intent | undefined>): Promise<void> {
  return enqueue(combatant.uuid, async () => {
    const board = boardOf(combatant.parent);
    const fighter = fighterIn(board, combatant.id);
    const { open, roller } = undeclared(fighter, Object.keys(intents ?? {})[0]);
    const visibility = chosenVisibility();
    let left = roller;
    let seq = Math.max(0, ...Object.values(fighter.stances).map((stance) => stance.seq));

    const planned = open.flatMap(({ side, ...usual }) => {
      const intent = intents ? intents[side.foe.id] : usual;
      if (!intent) return [];
      if (!mayBurn(burnOf(intent.burn), side.advantage)) refuse("SF.Burn.Illegal");
      const plan = checkedPlan(left, intent.choice, side.modifiers);
      left = afterPaying(left, plan);
      return { side, plan, choice: intent.choice, burn: intent.burn };
    });
    const [first] = planned;
    if (!first) return;

    const stances: Record<string, Partial<Stance>> = {};
    for (const { side, plan, choice, burn } of planned) {
      const mayType = mayEnterDice({ blind: visibility === "blind" });
      const dice = fighter.player ? await diceFor(side, plan, mayType) : { fortuneFaces: [], faces: [] };
      const agreed = { bout: side.bout, seq: ++seq, choice, burn, drama: plan.drama, visibility };
      stances[side.foe.id] = { engaged: true, ready: true, ambush: isAmbush(side), ...agreed, ...dice };
    }
    await writeFighters(board, [[fighter, { stances }]]);
    const isOwnChoice = intents && fighter.player && !fighter.inContest && !isAmbush(first.side);
    if (isOwnChoice && fighter.data && first.choice.skill) await rememberSkill(fighter.data, first.choice.skill);
    callHook("smallFortune.ready", combatant);
  });
}

/** The GM lets a fighter declare again. The dice they have thrown stay. */
export function unlock(board: Board, fighter: Fighter): Promise<void> {
  requireGM();
  return writeFighters(
    board,
    fighter.sides.map(({ foe }) => [fighter, stanceChange(foe, { ready: false })]),
  );
}
