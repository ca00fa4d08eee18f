import { FortuneRoll } from "../dice/fortune-roll";
import { audienceFor, gmIds, mayEnterDice, type Audience, type Visibility } from "../host/audience";
import { announce } from "../host/hooks";
import { MAX_LABEL, refuse, report } from "../host/text";
import type { FortuneActorData } from "../models/actors/fortune-actor";
import { cardOf, refTo, type ActorRef } from "../models/cards/card";
import { RequestCard } from "../models/cards/request";
import type { Throw } from "../models/cards/throw";
import { sinceStart } from "../rules/ledger";
import { planRoll, type Choice, type Payment, type Plan, type Roller } from "../rules/small-fortune/plan";
import { resolveRoll } from "../rules/small-fortune/roll";
import { isRoutine } from "../rules/small-fortune/routine";
import type { Change, Tally } from "../rules/small-fortune/tally";
import type { Draft } from "./append";
import { askAward } from "./award";
import { claimAnswer } from "./claim-answer";
import { evidenceOf } from "./evidence";
import { ownData } from "./guards";
import { insist } from "./insist";
import { postCard, postWithEntry } from "./post";

declare module "../host/hooks" {
  interface FortuneHooks {
    /** May change the choice, or return false to stop the roll. */
    "smallFortune.preRoll": (actor: Actor.Implementation, choice: Choice) => boolean | void;
    /** `actor` is null for a bare dice count or a fixed rank. */
    "smallFortune.roll": (actor: Actor.Implementation | null, message: ChatMessage.Implementation) => void;
  }
}

export function checkedPlan(roller: Roller, choice: Choice): Plan {
  const plan = planRoll(roller, choice);
  if (plan.problem) refuse(`SF.Problem.${plan.problem.code}`, plan.problem);
  return plan;
}

/** Throws the dice for a plan. */
export async function throwDice(plan: Plan, allowInteractive: boolean): Promise<{ roll: FortuneRoll; thrown: Throw }> {
  const roll = FortuneRoll.ofPool(plan.pool);
  await roll.evaluate({ allowInteractive });
  const { title, featPoints, working, payments, harmful } = plan;
  return { roll, thrown: { ...roll.thrown, title, featPoints, working, payments, harmful } };
}

/** Whether a roll needs an entry. Only characters develop, so for others only a payment does. */
export const leavesTrace = ({ type }: Actor.Implementation, touched: string[], payments: Payment[]): boolean =>
  (type === "character" ? touched : payments).length > 0;

/** What a roll costs its actor and what it leaves to remember. */
export function rollEntry(plan: Plan, thrown: Throw, blind: boolean, target?: number | null): Draft<Change> {
  const { rank } = resolveRoll(thrown);
  return {
    reason: "roll",
    label: [...new Set([plan.title, ...plan.payments.map(({ name }) => name)])].filter(Boolean).join(", "),
    drama: -plan.drama || 0,
    uses: plan.payments.filter(({ uses }) => uses).map(({ item, uses }) => ({ item, count: uses })),
    touched: plan.touched,
    evidence: evidenceOf(thrown, plan.skills, { rank, blind, target }),
  };
}

/** Refuses if the choice no longer costs what was agreed: the last use went elsewhere meanwhile, say. */
function requirePrice(data: FortuneActorData, state: Tally, choice: Choice, agreed: readonly Payment[]): void {
  const bill = (payments: readonly Payment[]) => payments.map(({ item, uses, drama }) => [item, uses, drama]).join();
  if (bill(checkedPlan(data.roller(state), choice).payments) !== bill(agreed)) refuse("SF.Refusal.PriceChanged");
}

export interface RollSetup {
  visibility: Visibility;
  /** Takes the place of `visibility`, for a roll that must keep another message's audience. */
  audience?: Audience;
  /** What the roll is for. */
  note?: string;
  replyTo?: string;
  against?: ActorRef;
  target?: number | null;
}

/** Rolls, pays and posts the card. Null if a module stopped it. */
export async function makeRoll(
  actor: Actor.Implementation,
  choice: Choice,
  { visibility, audience = audienceFor(visibility), note, replyTo, against, target }: RollSetup,
): Promise<ChatMessage.Stored | null> {
  const data = ownData(actor);
  if (!Hooks.call("smallFortune.preRoll", actor, choice)) return null;
  const plan = checkedPlan(data.roller(), choice);
  const { roll, thrown } = await throwDice(plan, mayEnterDice(audience));

  // An award on a card that no GM can read would wait for ever, so it is asked for on a card of its own.
  const unheard = audience.whisper.length > 0 && !gmIds().some((id) => audience.whisper.includes(id));
  const asked = unheard ? thrown.harmful.join(", ").slice(0, MAX_LABEL) : "";
  const told = asked ? { ...thrown, harmful: [] } : thrown;

  const system = { actor: refTo(actor), thrown: told, note, replyTo, against, target };
  const post = { type: "roll", actor, audience, rolls: [roll], system };
  const entry = rollEntry(plan, thrown, audience.blind, target);
  const { ledger, tally } = ownData(actor);
  const request = cardOf(game.messages.get(replyTo ?? ""), RequestCard);
  const recorded =
    request ||
    (leavesTrace(actor, plan.touched, plan.payments) &&
      !isRoutine(sinceStart(ledger).length, tally, entry, Date.now()));
  const message = recorded
    ? await postWithEntry(data, post, (state) => {
        const claim = request && claimAnswer(request, actor);
        requirePrice(data, state, choice, plan.payments);
        return { ...entry, ...claim };
      })
    : await postCard(post);
  announce("smallFortune.roll", actor, message);
  // The roll stands whatever becomes of this.
  if (asked) await insist(() => askAward(actor, { drama: 1, reason: "harmfulTrait", label: asked })).catch(report);
  return message;
}
