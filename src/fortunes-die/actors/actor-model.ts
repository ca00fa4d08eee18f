import { actorAt, allActors } from "../../foundry/actors";
import { ActorModel, modelOf, withSchema } from "../../foundry/documents/data-model";
import {
  actorRefSchema,
  flag,
  group,
  integer,
  list,
  notesSchema,
  nullableSchema,
  oneOf,
  optionalInteger,
  text,
} from "../../foundry/fields";
import { adoptTokenLedger, ledgerFor, ledgerSchema, upgradeSource, type LedgerModel } from "../../ledger/ledger-model";
import type { Ledger } from "../../ledger/rules/entries";
import { D20Roll } from "../rolls/d20-roll";
import { ABILITIES, byAbility, LOWEST, MAX_BASE } from "../rules/ability";
import { basesOf, hasCondition, statsOf, type Stats } from "../rules/stats";
import { rollDataOf } from "./roll-data";
import {
  carriedBy,
  tally,
  type Change,
  type D20Draft,
  type D20Entry,
  type D20Reason,
  type Tally,
} from "../rules/tally";

/** The conditions that tokens show, beside core's "dead". */
export const D20_STATUSES = [
  "down",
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
    base: optionalInteger(LOWEST, MAX_BASE, 0),
    /** For Active Effects to add to. Nothing else writes it. */
    bonus: integer(),
  });

const changeSchema = () => ({
  ability: oneOf(["", ...ABILITIES]),
  amount: integer(),
  origin: text(),
  target: nullableSchema(actorRefSchema()),
  replyTo: text(),
  bases: list(optionalInteger()),
  bonuses: list(integer()),
  level: integer(),
  carried: nullableSchema({
    abilities: group(
      byAbility(() =>
        group({
          damage: integer(),
          drain: integer(),
          raised: integer(),
          temporary: list(group({ key: text(), name: text(), amount: integer() })),
        }),
      ),
    ),
    wounds: integer(),
    hitDice: list(integer()),
    points: integer(),
    dead: flag(),
  }),
});

const schema = () => ({
  ...notesSchema(),
  concept: text(),
  abilities: group(byAbility(ability)),
  hitDice: list(integer(1, 1), [8]),
  /** The size of the die rolled for a new level. */
  hitDie: integer(8, 1, 100),
  baseAttack: modifier(),
  baseDefense: modifier(10),
  baseSaves: group({ fortitude: modifier(), reflex: modifier(), will: modifier() }),
  skillRate: integer(2, 0, MAX_BASE),
  /** Whether its tokens become linked once a player owns it: see token-link.ts. */
  linksWhenOwned: flag(),
  ...ledgerSchema<D20Reason, ReturnType<typeof changeSchema>>(changeSchema),
});

/** A Fortune's Die character or creature. What is typed is stored as fields; what happens to it is in its ledger. */
export class D20Data extends withSchema(ActorModel, schema) implements LedgerModel<D20Draft> {
  static bars = ["hp"];
  static linked = true;

  declare tally: Tally;
  declare stats: Stats;
  declare hp: Stats["hp"];

  get keptEntries(): number {
    return 30;
  }

  static override migrateData(source: Record<string, unknown>) {
    return super.migrateData(upgradeSource(source));
  }

  protected override async _preCreate(): Promise<void> {
    adoptTokenLedger(this);
  }

  /** Runs after Active Effects have been applied. */
  override prepareDerivedData(): void {
    this.ledger = ledgerFor(this);
    this.tally = tally(this.ledger);
    this.stats = statsOf(this, this.tally);
    this.hp = this.stats.hp;
  }

  /** Each entry keeps the typed scores of its moment, so that a later edit does not change its effect. */
  prepareEntry(draft: D20Draft): D20Draft & Change {
    return {
      ability: "",
      amount: 0,
      origin: "",
      target: null,
      replyTo: "",
      carried: null,
      ...draft,
      bases: Object.values(basesOf(this)),
      bonuses: ABILITIES.map((name) => this.abilities[name].bonus),
      level: this.hitDice.length,
    };
  }

  openingOf(ledger: Ledger): Pick<Change, "carried"> {
    return { carried: carriedBy(ledger as Ledger<D20Entry>) };
  }

  /** A copy of an actor has the original's entries, but did not deal that damage. */
  needsAnswer({ reason, origin, target }: D20Entry): boolean {
    return reason === "d20Dealt" && origin === this.parent.uuid && !!actorAt(target?.uuid ?? "");
  }

  get isDefeated(): boolean {
    return this.tally.dead || hasCondition(this.stats, "down");
  }

  getRollData(): object {
    return rollDataOf(this);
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

export const d20Data = (actor: Actor.Implementation | null | undefined) => modelOf(actor, D20Data);

/** Every Fortune's Die actor, with those of unlinked tokens. */
export const allD20 = (): D20Data[] => allActors().flatMap((actor) => d20Data(actor) ?? []);

/** The Fortune's Die characters that players own. */
export const d20Party = (): D20Data[] =>
  game.actors.filter(({ hasPlayerOwner }) => hasPlayerOwner).flatMap((actor) => d20Data(actor) ?? []);
