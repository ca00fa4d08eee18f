import { group, integer, labelled, list, notesSchema, oneOf, optionalInteger, text } from "../../foundry/fields";
import { ledgerField } from "../../ledger/ledger-model";
import type { Entry, Ledger } from "../../ledger/rules/entries";
import { accepted } from "../../ledger/rules/turns";
import { D20Roll } from "../rolls/d20-roll";
import { ABILITIES, byAbility, LOWEST } from "../rules/ability";
import { statsOf, type Build, type Stats } from "../rules/stats";
import { tally, type Change, type Tally } from "../rules/tally";

const { ArrayField, NumberField } = foundry.data.fields;

export const MAX_BASE = 99;

/** The conditions that tokens show, beside core's "dead". */
export const D20_STATUSES = [
  "crippled",
  "paralyzed",
  "forceless",
  "nonliving",
  "coma",
  "mindless",
  "noVolition",
  "inanimate",
  "failsReflex",
  "failsWill",
];

const modifier = (initial = 0) => integer(initial, -MAX_BASE, MAX_BASE);

const ability = () =>
  group({
    base: new NumberField({ required: true, nullable: true, integer: true, initial: 0, min: LOWEST, max: MAX_BASE }),
    /** For Active Effects to add to. Nothing else writes it. */
    bonus: integer(),
  });

/** A Fortune's Die character or creature. What is typed is stored; all that befalls it is in its ledger. */
export class D20Data extends foundry.abstract.TypeDataModel<ReturnType<typeof notesSchema>, Actor.Implementation> {
  static bars = ["hp"];
  static linked = true;

  declare abilities: Build["abilities"];
  declare hitDice: number[];
  /** The size of the die rolled for a new level. */
  declare hitDie: number;
  declare baseAttack: number;
  declare baseDefense: number;
  declare baseSaves: Build["baseSaves"];
  declare skillRate: number;
  declare ledger: Ledger<Entry & Change>;
  declare tally: Tally;
  declare stats: Stats;
  declare hp: Stats["hp"];

  static override defineSchema() {
    return labelled({
      ...notesSchema(),
      concept: text(),
      abilities: group(byAbility(ability)),
      hitDice: new ArrayField(integer(1, 1), { initial: () => [8] }),
      hitDie: integer(8, 1, 100),
      baseAttack: modifier(),
      baseDefense: modifier(10),
      baseSaves: group({ fortitude: modifier(), reflex: modifier(), will: modifier() }),
      skillRate: integer(2, 0, MAX_BASE),
      ledger: ledgerField({
        ability: oneOf(["", ...ABILITIES]),
        amount: integer(),
        origin: text(),
        bases: list(optionalInteger()),
        bonuses: list(integer()),
        level: integer(),
      }),
    });
  }

  /** Runs after Active Effects have been applied. */
  override prepareDerivedData(): void {
    this.ledger = accepted(this.ledger);
    this.tally = this.replay(this.ledger);
    this.stats = statsOf(this, this.tally);
    this.hp = this.stats.hp;
  }

  replay(ledger: Ledger<Entry & Change>): Tally {
    return tally(ledger);
  }

  get statuses(): string[] {
    // A module may ask before the data has been prepared.
    const conditions = this.stats?.conditions ?? [];
    const ids = new Set(conditions.flatMap(({ id, cause }) => [id, cause]));
    return [...D20_STATUSES, "dead"].filter((id) => ids.has(id));
  }

  initiativeRoll(): Roll {
    return D20Roll.withBonus(this.stats.initiative);
  }
}

export function d20Data(actor: Actor.Implementation | null | undefined): D20Data | null {
  const system: unknown = actor?.system;
  return system instanceof D20Data ? system : null;
}

/** The Fortune's Die characters that players own. */
export const d20Party = (): D20Data[] =>
  game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner).flatMap((actor) => d20Data(actor) ?? []);
