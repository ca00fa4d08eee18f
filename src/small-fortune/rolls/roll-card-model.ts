import { sum } from "../../common/numbers";
import { withSchema } from "../../foundry/documents/data-model";
import { actorRefSchema, group, integer, optionalInteger, text } from "../../foundry/fields";
import { plural } from "../../foundry/text";
import { CardData } from "../../ledger/card-model";
import { causeOf, type Entry } from "../../ledger/rules/entries";
import { fortuneName } from "../rank-names";
import type { FortuneEntry } from "../rules/record/entry";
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
  /** For an opposition with no actor, the uuid of the actor in whose ledger it is recorded. */
  keptBy: text(),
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
    return [this.actor.uuid || this.keptBy].filter(Boolean);
  }

  override get repliesTo(): string {
    return causeOf(this.replyTo);
  }

  override showsEntry(entry: Entry): boolean {
    return entry.reason !== "roll" && entry.reason !== "opposed";
  }

  override get changedSince(): string {
    if (this.undone || !this.improvements) return super.changedSince;
    return `${plural("SF.Card.Improved", this.dramaForFortune)} ${fortuneName(this.result.fortune)}`;
  }

  get undone(): boolean {
    return this.isUndone(this.actor.uuid || this.keptBy);
  }

  /** How many steps of Fortune were bought with Drama. */
  get improvements(): number {
    return fortuneSteps(this.entriesOf(this.actor.uuid), this.key()).active.length;
  }

  /** The Drama that was paid for them. */
  get dramaForFortune(): number {
    const entries = this.entriesOf<FortuneEntry>(this.actor.uuid);
    return Math.abs(sum(fortuneSteps(entries, this.key()).active.map((key) => entries[key]?.drama ?? 0)));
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
