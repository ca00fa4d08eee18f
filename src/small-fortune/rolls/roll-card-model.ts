import type { ActorRef } from "../../foundry/actors";
import { actorRefSchema, group, integer, labelled, optionalInteger, text } from "../../foundry/fields";
import { CardData, cardOf, cardSchema, type Offer } from "../../ledger/card-model";
import { stepKey } from "../../ledger/rules/entries";
import { resolveRoll, type Result } from "../rules/rolls/roll";
import { throwSchema, type Throw } from "./dice/throw";

export const fortuneStep = (count: number): string => stepKey("fortune", count);

/** Steps: the roll's own payment (blank), "fortune-N" for each Drama spent on Fortune, and "award". */
export class RollCard extends CardData {
  declare actor: ActorRef;
  declare thrown: Throw;
  /** The GM's rank for an opposition that throws no dice. */
  declare fixedRank: number | null;
  /** What the roll is for. */
  declare note: string;
  /** The id of the roll that this one opposes, or of the request that it answers. */
  declare replyTo: string;
  /** Who is challenged to oppose it. */
  declare against: ActorRef;
  /** The rank that the GM named as success. */
  declare target: number | null;
  /** What the GM added to the rank and to Fortune. */
  declare correction: { rank: number; fortune: number };

  static override defineSchema() {
    return labelled({
      ...cardSchema(),
      actor: group(actorRefSchema()),
      thrown: group(throwSchema()),
      fixedRank: optionalInteger(0),
      note: text(),
      replyTo: text(),
      against: group(actorRefSchema()),
      target: optionalInteger(0),
      correction: group({ rank: integer(), fortune: integer() }),
    });
  }

  override get actors(): string[] {
    return this.actor.uuid ? [this.actor.uuid] : [];
  }

  override get offer(): Offer | null {
    const { harmful } = this.thrown;
    return harmful.length ? { actor: this.actor, drama: 1, reason: "harmfulTrait", label: harmful.join(", ") } : null;
  }

  get undone(): boolean {
    return this.isUndone(this.actor.uuid);
  }

  /** The steps of Fortune bought with Drama. */
  get improvements(): { bought: number; next: number } {
    return this.purchases(this.actor.uuid, fortuneStep);
  }

  /** The result as the dice gave it. */
  get rolled(): Result {
    return this.fixedRank === null ? resolveRoll(this.thrown) : { total: 0, rank: this.fixedRank, fortune: 0 };
  }

  /** The result as it stands now, with Drama spent on Fortune and the GM's corrections. */
  get result(): Result {
    const { total, rank, fortune } = this.rolled;
    const { bought } = this.improvements;
    return {
      total,
      rank: Math.max(0, rank + this.correction.rank),
      fortune: fortune + bought + this.correction.fortune,
    };
  }
}

/** The ids of the replies to each message, gathered in one pass for all the cards that ask. */
let replies: Map<string, string[]> | null = null;

/** To be called whenever the chat changes. */
export function forgetReplies(): void {
  replies = null;
}

function gatherReplies(): Map<string, string[]> {
  const found = new Map<string, string[]>();
  for (const message of game.messages) {
    const to = cardOf(message, RollCard)?.replyTo;
    if (to && !found.get(to)?.push(message.id)) found.set(to, [message.id]);
  }
  return found;
}

/** The rolls that answer a message, oldest first: those that stand, or those that were undone. */
export const repliesTo = (id: string, undone = false): RollCard[] =>
  ((replies ??= gatherReplies()).get(id) ?? []).flatMap((reply) => {
    const card = cardOf(game.messages.get(reply), RollCard);
    return card?.undone === undone ? [card] : [];
  });
