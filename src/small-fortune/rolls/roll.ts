import { refTo, type ActorRef } from "../../foundry/actors";
import { audienceFor, isKeptFromOwner, mayEnterDice, type Audience, type Visibility } from "../../foundry/audience";
import { callHook } from "../../foundry/hooks";
import { MAX_LABEL, refuse, t } from "../../foundry/text";
import { postCard, postWithEntry, summary, type NewCard } from "../../ledger/post";
import { sinceStart } from "../../ledger/rules/entries";
import { actOn, ownData, type FortuneActorData } from "../actors/actor-model";
import { houseRules } from "../campaign/house-rules";
import { evidenceOf } from "../development/evidence";
import { fortuneName, rankName } from "../rank-names";
import { tellChallenged } from "../requests/challenge";
import type { Draft } from "../rules/record/entry";
import { isRoutine } from "../rules/record/rolls";
import { planRoll, type Choice, type Modifier, type Payment, type Plan, type Roller } from "../rules/rolls/plan";
import { resolveRoll, type Result } from "../rules/rolls/roll";
import { FortuneRoll } from "./dice/fortune-roll";
import type { Throw } from "./dice/throw";
import { modifiersOf, type Extras } from "./modifiers";

declare module "../../foundry/hooks" {
  interface FortuneHooks {
    /** May change the choice, or return false to stop the roll. */
    "smallFortune.preRoll": (actor: Actor.Implementation, choice: Choice) => boolean | void;
    /** `actor` is null for a bare dice count or a fixed rank. */
    "smallFortune.roll": (actor: Actor.Implementation | null, message: ChatMessage.Implementation) => void;
  }
}

export function checkedPlan(roller: Roller, choice: Choice, modifiers: readonly Modifier[] = []): Plan {
  const plan = planRoll(roller, choice, modifiers);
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

/** A roll in a line, as the `content` of its card. */
export const rollSummary = (
  name: string,
  thrown: Throw,
  { rank, fortune }: Pick<Result, "rank" | "fortune">,
  note = "",
): string =>
  summary(
    name,
    thrown.title || (name && thrown.working[0]?.kind !== "count" && t("SF.Roll.Unskilled")),
    note,
    rankName(rank),
    fortune && fortuneName(fortune),
  );

/** Whether a roll needs an entry. A character's are all recorded; another actor's only if something rests on them. */
export const needsEntry = (
  { type }: Actor.Implementation,
  { uses = [], drama, offer, replyTo }: Draft<"roll">,
): boolean => type === "character" || !!(uses.length || drama || offer || replyTo);

/** What a roll costs its actor, what it offers the GM, and what it leaves to remember. */
export function rollEntry(
  actor: Actor.Implementation,
  plan: Plan,
  thrown: Throw,
  { audience, note = "", target = null, replyTo = "" }: Omit<RollSetup, "visibility"> & { audience: Audience },
): Draft<"roll"> {
  const { rank, fortune } = resolveRoll(thrown);
  const harmful = plan.harmful.join(", ").slice(0, MAX_LABEL);
  return {
    reason: "roll",
    label: [...new Set([plan.title, ...plan.payments.map(({ name }) => name)])].filter(Boolean).join(", "),
    ...audience,
    drama: -plan.drama || 0,
    uses: plan.payments.filter(({ uses }) => uses).map(({ item, uses }) => ({ item, count: uses })),
    touched: plan.touched,
    evidence: evidenceOf(thrown, plan.skills, { rank, blind: isKeptFromOwner(actor, audience), target }),
    roll: { title: plan.title, note, pool: plan.pool, rank, fortune, target },
    featPoints: plan.featPoints,
    replyTo,
    offer: harmful
      ? { drama: houseRules().awards.harmfulTrait, reason: "harmfulTrait", label: harmful, item: "" }
      : null,
  };
}

/** Refuses if the choice no longer costs what was agreed: the last use went elsewhere meanwhile, say. */
function requirePrice(data: FortuneActorData, choice: Choice, modifiers: Modifier[], agreed: readonly Payment[]): void {
  const bill = (payments: readonly Payment[]) => payments.map(({ item, uses, drama }) => [item, uses, drama]).join();
  if (bill(checkedPlan(data.roller(), choice, modifiers).payments) !== bill(agreed)) refuse("SF.Refusal.PriceChanged");
}

export interface RollSetup extends Extras {
  visibility: Visibility;
  /** Takes the place of `visibility`, for a roll that must keep another message's audience. */
  audience?: Audience;
  /** What the roll is for. */
  note?: string;
  replyTo?: string;
  against?: ActorRef;
  target?: number | null;
  /** Refuses if the roll should no longer be made. */
  check?: () => unknown;
}

/** Rolls, pays and posts the card. Null if a module stopped it. */
export async function makeRoll(
  actor: Actor.Implementation,
  choice: Choice,
  setup: RollSetup,
): Promise<ChatMessage.Stored | null> {
  const { visibility, audience = audienceFor(visibility), note, replyTo, against, target, check } = setup;
  ownData(actor);
  check?.();
  if (!Hooks.call("smallFortune.preRoll", actor, choice)) return null;
  const modifiers = modifiersOf(setup);
  const plan = checkedPlan(ownData(actor).roller(), choice, modifiers);
  const { roll, thrown } = await throwDice(plan, mayEnterDice(audience));

  const entry = rollEntry(actor, plan, thrown, { audience, note, target, replyTo });
  const system = { actor: refTo(actor), thrown, note, replyTo, against, target };
  const content = rollSummary(system.actor.name, thrown, resolveRoll(thrown), note);
  const card: NewCard = { type: "roll", actor, audience, rolls: [roll], system, content };
  const message = await actOn(actor, (data) => {
    check?.();
    requirePrice(data, choice, modifiers, plan.payments);
    const isRecorded =
      needsEntry(actor, entry) && !isRoutine(sinceStart(data.ledger).length, data.tally, entry, Date.now());
    return isRecorded ? postWithEntry(data, card, entry) : postCard(card);
  });
  if (against) await tellChallenged(message.id, against, audience);
  callHook("smallFortune.roll", actor, message);
  return message;
}
