// Everyone writes only what they own. Damage to someone else's creature waits in the attacker's ledger for the GM.
import { hashOf } from "../../common/ids";
import { actorAt } from "../../foundry/actors";
import { audienceOf, gmIds, type Audience } from "../../foundry/audience";
import { existingActor, mayActFor, requireGM, tellIfNoGM } from "../../foundry/guards";
import { enqueue } from "../../foundry/queue";
import { refuse } from "../../foundry/text";
import { CardData, cardOf } from "../../ledger/card-model";
import { answersTo, causeOf, inOrder, isUndone, numberedSteps, stepKey, type Keyed } from "../../ledger/rules/entries";
import { addEntry } from "../../ledger/write";
import { d20Data, type D20Data } from "../actors/actor-model";
import { ownD20 } from "../actors/guards";
import { idsForCause, makeChange } from "../changes/change";
import type { D20RollCard } from "../rolls/roll-card-model";
import type { D20Entry } from "../rules/tally";
import { readTarget, targetRef } from "./targets";

interface Damage {
  /** The id of the roll's card, which may have been deleted since. */
  id: string;
  label: string;
  amount: number;
  /** Null if the roll was public. */
  audience: Audience | null;
}

export type Dealt = Keyed<D20Entry>;

/** Whether an actor has taken a damage roll. Once the entry has been compacted, the change's card still tells. */
export function hasTaken(target: D20Data, rollId: string): boolean {
  const cards = idsForCause(target, rollId).used.map((id) => cardOf(game.messages.get(id), CardData));
  return target.tally.answered.has(rollId) || cards.some((card) => card && !card.isUndone(target.parent.uuid));
}

/** Takes a roll off the hit points of an actor that the user owns, once. */
function takeDamage(target: Actor.Implementation, { id, label, amount, audience: hidden }: Damage) {
  const check = () => hasTaken(ownD20(target), id) && refuse("SF.D20.Refusal.Taken", { name: target.name });
  // The card shows hit points, so for a monster it must not go to a player who rolled in private.
  const audience = hidden && (target.hasPlayerOwner ? hidden : { whisper: [game.user.id], blind: false });
  const draft = { reason: "d20Hurt", label, amount, origin: id } as const;
  return makeChange(target, draft, { check, cause: id, audience: audience ?? undefined });
}

const targetOf = ({ target }: Dealt) => d20Data(actorAt(target?.uuid ?? ""));

/** What has become of damage that was left for the GM. If its answer is undone, on either actor, it waits again. */
export function stateOf({ ledger }: D20Data, dealt: Dealt): "waiting" | "taken" | "dismissed" {
  const target = targetOf(dealt);
  const answers = answersTo(ledger, dealt.key).active.map((key) => ledger[key]?.origin ?? "");
  const isTaken = (key: string) => key && !isUndone(target?.ledger ?? {}, key);
  if (answers.some(isTaken) || (target && hasTaken(target, causeOf(dealt.key)))) return "taken";
  return answers.includes("") || !target ? "dismissed" : "waiting";
}

/** The damage that an actor has left for the GM. Compaction keeps what waits, ahead of the opening balance. */
export const dealtBy = ({ ledger, parent }: D20Data): Dealt[] =>
  inOrder(ledger).filter(
    ({ key, reason, origin }) => reason === "d20Dealt" && origin === parent.uuid && !isUndone(ledger, key),
  );

function leaveForGM(
  actor: Actor.Implementation,
  target: Actor.Implementation,
  { id, label, amount, audience }: Damage,
) {
  return enqueue(actor.uuid, async () => {
    const attacker = ownD20(actor);
    const ref = targetRef(target);
    const { active, next } = numberedSteps(attacker.ledger, (count) => stepKey(id, `${hashOf(ref.uuid)}x${count}`));
    if (hasTaken(readTarget(target), id)) refuse("SF.D20.Refusal.Taken", { name: ref.name });
    if (active.length) refuse("SF.D20.Refusal.Sent", { name: ref.name });
    const readers = audience && { ...audience, whisper: [...new Set([...audience.whisper, ...gmIds()])] };
    await addEntry(attacker, next, { reason: "d20Dealt", label, amount, origin: actor.uuid, target: ref, ...readers });
    tellIfNoGM(true);
  });
}

/** Deals a damage card's total: at once to an actor that the user owns, and otherwise when the GM applies it. */
export async function dealDamage(card: D20RollCard, target: Actor.Implementation): Promise<void> {
  const damage = { id: card.key(), label: card.name, amount: card.total, audience: audienceOf(card.parent) };
  await (mayActFor(target) ? takeDamage(target, damage) : leaveForGM(existingActor(card.actor), target, damage));
}

/** The GM applies damage that waits, or dismisses it. */
export async function answerDamage(actor: Actor.Implementation, dealt: Dealt, apply: boolean): Promise<void> {
  requireGM();
  const target = targetOf(dealt);
  if (!target || stateOf(ownD20(actor), dealt) !== "waiting") refuse("SF.Waiting.Answered");
  const { key, label, amount, whisper, blind } = dealt;
  const { next } = answersTo(ownD20(actor).ledger, key);
  const audience = whisper.length ? { whisper, blind } : null;
  const taken = apply ? await takeDamage(target.parent, { id: causeOf(key), label, amount, audience }) : null;
  await enqueue(actor.uuid, () => addEntry(ownD20(actor), next, { reason: "d20Answer", origin: taken?.id ?? "" }));
}
