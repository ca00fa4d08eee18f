// What a fight stores. The GM's rulings and the latest rounds are on the Combat; what a fighter chooses is on their
// own Combatant, which is all that a player may write.
import { VISIBILITIES } from "../../foundry/audience";
import { CombatantModel, CombatModel, modelOf, withSchema } from "../../foundry/documents/data-model";
import {
  flag,
  group,
  integer,
  keyed,
  list,
  nullableSchema,
  oneOf,
  optionalFlag,
  optionalInteger,
  text,
  type ValuesOf,
} from "../../foundry/fields";
import { withAbsoluteSteps } from "../rules/combat/engagement";
import { BURN_CODES } from "../rules/combat/exchange";
import { COMPLETE, CRITICAL, TRACKS, TRIVIAL } from "../rules/damage";
import { STUFF_MODES } from "../rules/rolls/plan";
import { MAX_POOL } from "../rules/rolls/roll";
import { roundSchema, type Round } from "./rounds/round-card-model";

export const ORDERS = ["auto", "advanced", "contest", "initiative"] as const;

/** What the GM rules for one side of a pair. */
export interface Terms {
  difficulty: number;
  defenseOnly: boolean;
}

const pairSchema = () => ({
  /** The latest changes of Advantage: an exchange under its round's id, or a ruling of the GM's. */
  steps: keyed(group({ seq: integer(), round: optionalInteger(), advantage: integer(0, -1, 1), undone: flag() })),
  /** Goes up with each exchange and each undo of the latest, which ends what was declared before. */
  bouts: integer(0, 0),
  /** By combatant. */
  terms: keyed(group({ difficulty: integer(0, 0), defenseOnly: flag() })),
});

/** It is on one fighter, on one pair or, with both blank, on the whole fight. */
const conditionSchema = () => ({ seq: integer(), name: text(), dice: integer(), fighter: text(), pair: text() });

export type Condition = ValuesOf<typeof conditionSchema>;

const fightSchema = () => ({
  order: oneOf(ORDERS),
  /** How many times Resolve has been pressed. */
  resolved: integer(0, 0),
  /** What was resolved in the last two rounds, by `roundId`. Cards hold copies. */
  rounds: keyed(group(roundSchema())),
  /** By `pairKey`. */
  pairs: keyed(group(pairSchema())),
  /** By combatant: the rank of one who does not fight back. */
  unopposed: keyed(group({ rank: optionalInteger(0) })),
  /** The hits on fighters who have no ledger. */
  hits: keyed(group({ seq: integer(), fighter: text(), level: integer(TRIVIAL, TRIVIAL, COMPLETE) })),
  conditions: keyed(group(conditionSchema())),
  /** By the hash of a name: the highest number of a namesake who has been removed. */
  usedNumbers: keyed(integer()),
});

export class FightData extends withSchema(CombatModel, fightSchema) {
  static override migrateData(source: { pairs?: Record<string, object> }) {
    const { pairs = {} } = source;
    for (const [key, pair] of Object.entries(pairs)) pairs[key] = withAbsoluteSteps(pair);
    return super.migrateData(source);
  }

  get isContest(): boolean {
    return this.order === "contest";
  }

  /** Newest first. */
  get latestRounds(): Round[] {
    return Object.values(this.rounds).sort((a, b) => b.number - a.number);
  }
}

const choiceSchema = () => ({
  skill: text(),
  half: flag(),
  secondSkill: text(),
  secondHalf: flag(),
  helpful: list(text()),
  harmful: list(text()),
  spend: list(group({ item: text(), points: integer(), mode: oneOf(["", ...STUFF_MODES]) })),
  difficulty: integer(0, 0),
  dice: optionalInteger(0),
});

const stanceSchema = () => ({
  /** Two fighters are a pair while either says so. */
  engaged: flag(),
  /** The pair's `bouts` when this was declared; null if nothing ever was. */
  bout: optionalInteger(0),
  /** Orders a fighter's declarations, and so says which one gets a Feat's last free use. */
  seq: integer(),
  ready: flag(),
  /** The GM declared it against a hidden opponent, so it says nothing about the others. */
  ambush: flag(),
  choice: group(choiceSchema()),
  burn: oneOf(BURN_CODES),
  /** The Drama it was agreed to cost. */
  drama: integer(),
  visibility: oneOf(VISIBILITIES),
  /** Every die thrown for that exchange. They stay when it is declared again, so nobody gets a reroll. */
  fortuneFaces: list(integer(1, 1, 6)),
  faces: list(integer(1, 1, 6)),
});

/** What a fighter has chosen against one opponent. */
export type Stance = ValuesOf<typeof stanceSchema>;

const numbersSchema = () => ({
  dice: integer(3, 0, MAX_POOL),
  burn: oneOf(BURN_CODES),
  quitsAt: integer(CRITICAL, TRIVIAL, CRITICAL),
  track: oneOf(["default", ...TRACKS]),
  /** It fights on the party's side. */
  ally: flag(),
});

/** All that there is to a fighter who has no actor. */
export type Numbers = ValuesOf<typeof numbersSchema>;

export class FighterData extends withSchema(CombatantModel, () => ({
  numbers: nullableSchema(numbersSchema()),
  /** The members of a mob share this id. */
  mob: text(),
  /** The id of the Stuff that fights. The combatant's actor is then its owner. */
  stuff: text(),
  /** Whether it joined as an unlinked token, which the sidebar actor cannot replace. Null if that is not known. */
  unlinked: optionalFlag(),
  /** The GM has disengaged it, so mobs leave it alone. */
  standsAside: flag(),
  /** Tells namesakes apart; 0 until it is needed. */
  number: integer(0, 0),
  /** By the opponent's id. */
  stances: keyed(group(stanceSchema())),
})) {}

/** Null for a combat of a module's own type. */
export const fightOf = (combat: Combat.Implementation | null | undefined) => modelOf(combat, FightData);

export const fighterData = (combatant: Combatant.Implementation) => modelOf(combatant, FighterData);

/** Which games' fighters are in a combat. */
export function gamesIn({ combatants }: Combat.Implementation): { d20: boolean; fortune: boolean } {
  const types = new Set(combatants.map(({ actor }) => String(actor?.type)));
  return { d20: types.has("d20"), fortune: ["character", "npc", "shared"].some((type) => types.has(type)) };
}

/**
 * Whether a combat is played on the engagement board. Left to itself it is, unless only d20 actors fight or they
 * have rolled initiative before anyone was paired: neither a latecomer nor a late roll may change the mode in play.
 */
export function usesBoard(combat: Combat.Implementation | null): boolean {
  const order = fightOf(combat)?.order;
  if (!combat || !order || order === "initiative") return false;
  if (order !== "auto") return true;
  const { d20, fortune } = gamesIn(combat);
  if (!d20 || !fortune) return !d20;
  const all = combat.combatants.contents;
  const isPaired = (combatant: Combatant.Implementation) => Object.keys(fighterData(combatant)?.stances ?? {}).length;
  return all.some(isPaired) || all.every(({ initiative }) => initiative === null);
}
