import { withSchema } from "../../foundry/documents/data-model";
import { actorRefSchema, group, integer, optionalInteger, text } from "../../foundry/fields";
import { CardData, cardOf } from "../../ledger/card-model";
import type { Entry } from "../../ledger/rules/entries";
import { fortuneSteps } from "../rules/record/rolls";
import { resolveRoll, type Result } from "../rules/rolls/roll";
import { throwSchema } from "./dice/throw";

declare module "../../ledger/card-model" {
  interface CardTypes {
    roll: RollCard;
  }
}

const rollSchema = () => ({
  actor: group(actorRefSchema()),
  thrown: group(throwSchema()),
  /** The GM's rank for an opposition that throws no dice. */
  fixedRank: optionalInteger(0),
  /** What the roll is for. */
  note: text(),
  /** The id of the roll that this one opposes, or of the request that it answers. */
  replyTo: text(),
  /** Who is challenged to oppose it. */
  against: group(actorRefSchema()),
  /** The rank that the GM named as success. */
  target: optionalInteger(0),
  /** What the GM added to the rank and to Fortune. */
  correction: group({ rank: integer(), fortune: integer() }),
});

/** A roll. Its entry holds the payment and any offer of Drama, and each step of Fortune bought is under that. */
export class RollCard extends withSchema(CardData, rollSchema) {
  override get actors(): string[] {
    return this.actor.uuid ? [this.actor.uuid] : [];
  }

  override get repliesTo(): string {
    return this.replyTo;
  }

  override showsEntry(entry: Entry): boolean {
    return entry.reason !== "roll";
  }

  get undone(): boolean {
    return this.isUndone(this.actor.uuid);
  }

  /** How many steps of Fortune were bought with Drama. */
  get improvements(): number {
    return fortuneSteps(this.entriesOf(this.actor.uuid), this.key()).active.length;
  }

  /** The result as the dice gave it. */
  get rolled(): Result {
    return this.fixedRank === null ? resolveRoll(this.thrown) : { total: 0, rank: this.fixedRank, fortune: 0 };
  }

  /** The result now, with Drama spent on Fortune and the GM's corrections. */
  get result(): Result {
    const { total, rank, fortune } = this.rolled;
    return {
      total,
      rank: Math.max(0, rank + this.correction.rank),
      fortune: fortune + this.improvements + this.correction.fortune,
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
