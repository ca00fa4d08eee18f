// What a fight stores. The GM's rulings are on the Combat; what a fighter chooses is on their own Combatant.
import { range } from "../../common/numbers";
import { VISIBILITIES } from "../../foundry/audience";
import { CombatantModel, CombatModel, modelOf, withSchema } from "../../foundry/documents/data-model";
import { flag, group, integer, keyed, list, oneOf, optionalInteger, text, type ValuesOf } from "../../foundry/fields";
import { cardOf } from "../../ledger/card-model";
import { BURN_CODES } from "../rules/combat/exchange";
import { STUFF_MODES } from "../rules/rolls/plan";
import { RoundCard } from "./rounds/round-card-model";

export const ORDERS = ["auto", "advanced", "initiative"] as const;

/** What the GM rules for one side of a pair. */
export interface Terms {
  difficulty: number;
  defenseOnly: boolean;
}

const fightSchema = () => ({
  order: oneOf(ORDERS),
  /** How many round cards have taken full effect. */
  resolved: integer(0, 0),
  /** By `pairKey`. Shifts go by their cause, a card's id for an exchange; terms go by combatant. */
  pairs: keyed(
    group({
      shifts: keyed(group({ seq: integer(), round: optionalInteger(), value: integer(), undone: flag() })),
      terms: keyed(group({ difficulty: integer(0, 0), defenseOnly: flag() })),
    }),
  ),
  /** By combatant: the rank of one who does not fight back. */
  unopposed: keyed(group({ rank: optionalInteger(0) })),
});

export class FightData extends withSchema(CombatModel, fightSchema) {
  /** The id of its nth round card. Every GM works out the same one, so two who press Resolve at once make one card. */
  cardId(number: number): string {
    return `${this.parent.id?.slice(0, 12)}${number.toString(36).padStart(4, "0")}`;
  }

  card(number: number): RoundCard | null {
    return cardOf(game.messages.get(this.cardId(number)), RoundCard);
  }

  /** Its round cards that have taken effect and are still in the chat. */
  get cards(): RoundCard[] {
    return range(1, this.resolved).flatMap((number) => this.card(number) ?? []);
  }

  /** A card that has been posted but has not taken full effect yet. */
  get unfinished(): RoundCard | null {
    return this.card(this.resolved + 1);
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
  /** How many exchanges the pair had had when this was declared; null if nothing ever was. */
  bout: optionalInteger(0),
  /** Orders a fighter's declarations, and so says which one gets a Feat's last free use. */
  seq: integer(),
  ready: flag(),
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

export class FighterData extends withSchema(CombatantModel, () => ({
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
  return { d20: types.has("d20"), fortune: types.has("character") || types.has("npc") };
}

/**
 * Whether a combat is played on the engagement board. Left to itself it is, unless only d20 actors fight or they
 * have rolled initiative before anyone was paired: neither a latecomer nor a late roll may change the mode in play.
 */
export function usesBoard(combat: Combat.Implementation | null): boolean {
  const order = fightOf(combat)?.order;
  if (!combat || order !== "auto") return order === "advanced";
  const [{ d20, fortune }, all] = [gamesIn(combat), combat.combatants.contents];
  if (!d20 || !fortune) return !d20;
  const isPaired = (combatant: Combatant.Implementation) => Object.keys(fighterData(combatant)?.stances ?? {}).length;
  return all.some(isPaired) || all.every(({ initiative }) => initiative === null);
}
