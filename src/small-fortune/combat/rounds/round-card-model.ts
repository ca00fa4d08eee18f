import type { ActorRef } from "../../../foundry/actors";
import { VISIBILITIES, type Visibility } from "../../../foundry/audience";
import {
  actorRefSchema,
  flag,
  group,
  integer,
  keyed,
  labelled,
  list,
  oneOf,
  optionalInteger,
  text,
} from "../../../foundry/fields";
import { cardSchema, type Offer } from "../../../ledger/card-model";
import { stepKey } from "../../../ledger/rules/entries";
import { HitsCard, type PendingHit } from "../../damage/hit-card-model";
import { throwSchema, type Throw } from "../../rolls/dice/throw";
import { BURN_CODES, burnOf, resolveExchange, type Outcome } from "../../rules/combat/exchange";
import { resolveRoll } from "../../rules/rolls/roll";

/** One side of a finished exchange. */
export interface ExchangeSide {
  /** Its combatant's id. */
  id: string;
  /** The uuid is blank for a target that keeps no Small Fortune ledger. */
  actor: ActorRef;
  player: boolean;
  hidden: boolean;
  visibility: Visibility;
  /** The rank of an unopposed target, which throws no dice. */
  rank: number | null;
  thrown: Throw;
  /** The ids of the Skills that counted, and of every item that took part. */
  skills: string[];
  touched: string[];
  burn: string;
  defenseOnly: boolean;
  /** What the GM added to its rank. */
  correction: number;
}

export interface ResolvedExchange {
  /** The pair's key, which is also the exchange's step. */
  key: string;
  seq: number;
  /** What the first side began with. */
  advantage: number;
  sides: [ExchangeSide, ExchangeSide];
  /** What the GM put in place of the rules' outcome. */
  ruling: { advantage: number | null; damage: number | null };
  /** Goes up whenever a ruling changes the hit, so that the new one is answered afresh. */
  revision: number;
}

export const rankOfSide = ({ rank, thrown, correction }: ExchangeSide): number =>
  Math.max(0, (rank ?? resolveRoll(thrown).rank) + correction);

export function exchangeOutcome({ advantage, sides, ruling }: ResolvedExchange): Outcome & { margin: number } {
  const [first, second] = sides;
  const margin = rankOfSide(first) - rankOfSide(second);
  const rules = resolveExchange({ advantage, margin, burn: burnOf(first.burn), opposingBurn: burnOf(second.burn) });
  const damage = (margin > 0 ? first : second).defenseOnly ? 0 : rules.damage;
  return { margin, advantage: ruling.advantage ?? rules.advantage, damage: margin ? (ruling.damage ?? damage) : 0 };
}

export function hitOf(exchange: ResolvedExchange): PendingHit | null {
  const { margin, damage: level } = exchangeOutcome(exchange);
  const { actor } = exchange.sides[margin > 0 ? 1 : 0];
  const step = stepKey(exchange.key, `hit${exchange.revision}`, level);
  return level && actor.uuid ? { actor, item: "", level, label: "", step } : null;
}

/** A step that belongs to one side: its "roll", its "award", or the nth point spent on its Fortune. */
export const sideStep = ({ key, sides }: ResolvedExchange, side: ExchangeSide, step: string | number): string =>
  stepKey(key, sides.indexOf(side), step);

/** The exchanges that one press of Resolve settled. Every step is under its exchange's, so one undo voids them all. */
export class RoundCard extends HitsCard {
  declare combat: string;
  /** Its place among the combat's cards. */
  declare number: number;
  declare round: number;
  /** Whether it left no pair waiting, and so ends the round. */
  declare endsRound: boolean;
  declare exchanges: Record<string, ResolvedExchange>;

  static override defineSchema() {
    const side = group({
      id: text(),
      actor: group(actorRefSchema()),
      player: flag(),
      hidden: flag(),
      visibility: oneOf(VISIBILITIES),
      rank: optionalInteger(0),
      thrown: group(throwSchema()),
      skills: list(text()),
      touched: list(text()),
      burn: oneOf(BURN_CODES),
      defenseOnly: flag(),
      correction: integer(),
    });
    const ruling = group({ advantage: optionalInteger(-1, 1), damage: optionalInteger(0, 5) });
    const exchange = { key: text(), seq: integer(), advantage: integer(0, -1, 1), revision: integer() };
    return labelled({
      ...cardSchema(),
      combat: text(),
      number: integer(1, 1),
      round: integer(1, 1),
      endsRound: flag(),
      exchanges: keyed(group({ ...exchange, sides: list(side), ruling })),
    });
  }

  get fought(): ResolvedExchange[] {
    return Object.values(this.exchanges).sort((a, b) => a.seq - b.seq);
  }

  override get actors(): string[] {
    return [...new Set(this.fought.flatMap(({ sides }) => sides.flatMap(({ actor }) => actor.uuid || [])))];
  }

  get hits(): PendingHit[] {
    return this.fought.flatMap((exchange) => hitOf(exchange) ?? []);
  }

  /** Each roll with a harmful Trait earns an award. They are offered one at a time. */
  override get offer(): Offer | null {
    for (const exchange of this.fought) {
      for (const side of exchange.sides) {
        const [{ actor, thrown }, step] = [side, sideStep(exchange, side, "award")];
        if (!thrown.harmful.length || !this.isOpen(actor.uuid, step)) continue;
        return { actor, drama: 1, reason: "harmfulTrait", label: thrown.harmful.join(", "), step };
      }
    }
    return null;
  }

  isVoid({ key, sides }: ResolvedExchange): boolean {
    return sides.some(({ actor }) => this.isUndone(actor.uuid, key));
  }
}
