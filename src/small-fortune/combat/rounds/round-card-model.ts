import type { ActorRef } from "../../../foundry/actors";
import { VISIBILITIES } from "../../../foundry/audience";
import { withSchema } from "../../../foundry/documents/data-model";
import {
  actorRefSchema,
  flag,
  group,
  integer,
  keyed,
  list,
  oneOf,
  optionalInteger,
  pair,
  text,
  type ValuesOf,
} from "../../../foundry/fields";
import { CardData } from "../../../ledger/card-model";
import { stepKey, type Entry } from "../../../ledger/rules/entries";
import type { Damage } from "../../damage/hit";
import { throwSchema } from "../../rolls/dice/throw";
import { BURN_CODES, burnOf, resolveExchange, type Outcome } from "../../rules/combat/exchange";
import { resolveRoll } from "../../rules/rolls/roll";

declare module "../../../ledger/card-model" {
  interface CardTypes {
    round: RoundCard;
  }
}

const sideSchema = () => ({
  /** Its combatant's id. */
  id: text(),
  /** The ledger that its roll and hit go in, and its name. The uuid is blank if there is none. */
  actor: group(actorRefSchema()),
  /** The highest `seq` in that ledger before the round. Null on cards of formats 1 and 2. */
  ledgerSeq: optionalInteger(),
  /** What bears its wounds in that ledger: blank for the actor, or else its Stuff or a contest. */
  bearer: text(),
  /** It has no ledger, and its wounds belong to the fight. */
  woundsInFight: flag(),
  /** It is Stuff, so its roll is not its owner's. */
  isStuff: flag(),
  img: text(),
  player: flag(),
  hidden: flag(),
  visibility: oneOf(VISIBILITIES),
  /** The rank of an unopposed target, which throws no dice. */
  rank: optionalInteger(0),
  thrown: group(throwSchema()),
  /** The ids of the Skills that counted, and of every item that took part. */
  skills: list(text()),
  touched: list(text()),
  burn: oneOf(BURN_CODES),
  defenseOnly: flag(),
  /** What the GM added to its rank. */
  correction: integer(),
});

const exchangeSchema = () => ({
  /** The pair's key, which is also the exchange's step. */
  key: text(),
  seq: integer(),
  /** What the first side began with. */
  advantage: integer(0, -1, 1),
  sides: pair(group(sideSchema())),
  /** What the GM put in place of the rules' outcome. */
  ruling: group({ advantage: optionalInteger(-1, 1), damage: optionalInteger(0, 5) }),
  /** Goes up whenever a ruling changes the hit, so that the new one is answered afresh. */
  revision: integer(),
  undone: flag(),
});

export const roundSchema = () => ({
  combat: text(),
  /** Counts the combat's presses of Resolve. */
  number: integer(1, 1),
  round: integer(1, 1),
  /** Whether it left no pair waiting, and so ends the round. */
  endsRound: flag(),
  isContest: flag(),
  /** The GM has made its card private, so no player may learn its rolls. */
  private: flag(),
  /** Goes up with every change, which tells whether a card has the latest. */
  version: integer(),
  exchanges: keyed(group(exchangeSchema())),
});

/** The exchanges that one press of Resolve settled. */
export type Round = ValuesOf<typeof roundSchema>;
export type ExchangeSide = ValuesOf<typeof sideSchema>;
export type ResolvedExchange = ValuesOf<typeof exchangeSchema>;

/** The damage that an exchange deals, with the step of the card under which it is recorded. */
export interface ExchangeHit extends Damage {
  actor: ActorRef;
  step: string;
}

/** The id of a round's card, and the first step of its ledger entries. Every GM works out the same one. */
export const roundId = ({ combat, number }: Pick<Round, "combat" | "number">): string =>
  `${combat.slice(0, 12)}${number.toString(36).padStart(4, "0")}`;

export const exchangesOf = ({ exchanges }: Round): ResolvedExchange[] =>
  Object.values(exchanges).sort((a, b) => a.seq - b.seq);

export const rankOfSide = ({ rank, thrown, correction }: ExchangeSide): number =>
  Math.max(0, (rank ?? resolveRoll(thrown).rank) + correction);

export function exchangeOutcome({ advantage, sides, ruling }: ResolvedExchange): Outcome & { margin: number } {
  const [first, second] = sides;
  const margin = rankOfSide(first) - rankOfSide(second);
  const rules = resolveExchange({ advantage, margin, burn: burnOf(first.burn), opposingBurn: burnOf(second.burn) });
  const damage = (margin > 0 ? first : second).defenseOnly ? 0 : rules.damage;
  return { margin, advantage: ruling.advantage ?? rules.advantage, damage: margin ? (ruling.damage ?? damage) : 0 };
}

export function hitOf(exchange: ResolvedExchange): (ExchangeHit & { side: ExchangeSide }) | null {
  const { margin, damage: level } = exchangeOutcome(exchange);
  const side = exchange.sides[margin > 0 ? 1 : 0];
  const { actor, bearer, woundsInFight } = side;
  const step = stepKey(exchange.key, `hit${exchange.revision}`, level);
  return level && (actor.uuid || woundsInFight) ? { actor, side, item: bearer, level, label: "", step } : null;
}

/** The step of a side's roll. Its offer of Drama and the Fortune bought for it are under that. */
export const rollStep = ({ key, sides }: ResolvedExchange, side: ExchangeSide): string =>
  stepKey(key, sides.indexOf(side), "roll");

/** A copy of a round. Every ledger step is under its exchange's, so one undo voids them all. */
export class RoundCard extends withSchema(CardData, roundSchema) {
  override showsEntry(entry: Entry): boolean {
    return entry.reason !== "roll";
  }

  get fought(): ResolvedExchange[] {
    return exchangesOf(this);
  }

  override get actors(): string[] {
    return [...new Set(this.fought.flatMap(({ sides }) => sides.flatMap(({ actor }) => actor.uuid || [])))];
  }

  get hits(): ExchangeHit[] {
    return this.fought.flatMap((exchange) => hitOf(exchange) ?? []);
  }

  /** The round as this card has it, to be changed and stored. */
  get copy(): Round {
    const { combat, number, round, endsRound, isContest, version, exchanges } = this.stored;
    return structuredClone({ combat, number, round, endsRound, isContest, private: this.private, version, exchanges });
  }

  /** A macro's undo, or one from before format 3, shows only in the ledgers. */
  isVoid({ key, sides, undone }: ResolvedExchange): boolean {
    return undone || sides.some(({ actor }) => this.isUndone(actor.uuid, key));
  }
}
