import { refTo, type ActorRef } from "../../foundry/actors";
import { audienceFor, gmIds, mayEnterDice, type Audience, type Visibility } from "../../foundry/audience";
import { callHook } from "../../foundry/hooks";
import { retry } from "../../foundry/retry";
import { MAX_LABEL, refuse, report } from "../../foundry/text";
import type { Draft } from "../../ledger/append";
import { cardOf } from "../../ledger/card-model";
import { postCard, postWithEntry } from "../../ledger/post";
import { sinceStart } from "../../ledger/rules/entries";
import { ownData, type FortuneActorData } from "../actors/actor-model";
import { evidenceOf } from "../development/evidence";
import { askAward } from "../drama/award";
import { claimAnswer } from "../requests/claim-answer";
import { RequestCard } from "../requests/request-card-model";
import { planRoll, type Choice, type Payment, type Plan, type Roller } from "../rules/rolls/plan";
import { resolveRoll } from "../rules/rolls/roll";
import { isRoutine } from "../rules/routine";
import type { Change, Tally } from "../rules/tally";
import { FortuneRoll } from "./dice/fortune-roll";
import type { Throw } from "./dice/throw";

declare module "../../foundry/hooks" {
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
export const needsEntry = ({ type }: Actor.Implementation, touched: string[], payments: Payment[]): boolean =>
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
    (needsEntry(actor, plan.touched, plan.payments) && !isRoutine(sinceStart(ledger).length, tally, entry, Date.now()));
  const message = recorded
    ? await postWithEntry(data, post, (state) => {
        const claim = request && claimAnswer(request, actor);
        requirePrice(data, state, choice, plan.payments);
        return { ...entry, ...claim };
      })
    : await postCard(post);
  callHook("smallFortune.roll", actor, message);
  // The roll stands whatever becomes of this.
  if (asked) await retry(() => askAward(actor, { drama: 1, reason: "harmfulTrait", label: asked })).catch(report);
  return message;
}
