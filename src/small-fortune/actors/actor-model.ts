import { ActorModel, modelOf, withSchema } from "../../foundry/documents/data-model";
import { integer, notesSchema, oneOf } from "../../foundry/fields";
import { ownActor } from "../../foundry/guards";
import { enqueue } from "../../foundry/queue";
import { refuse } from "../../foundry/text";
import {
  adoptTokenLedger,
  ledgerFor,
  ledgerSchema,
  upgradeSource,
  type ItemChanges,
  type LedgerModel,
} from "../../ledger/ledger-model";
import type { Entry, Ledger } from "../../ledger/rules/entries";
import { houseRules, trackNamed } from "../campaign/house-rules";
import { defaultTrack } from "../damage/settings";
import { undoAdvance } from "../development/undo-advance";
import { detailsOf, rollItemsOf } from "../items/details";
import { keepsGiftEntry, undoGift } from "../items/gifts/record";
import { levelsByName, skillLevels } from "../items/skill-levels";
import { COMPLETE, CRITICAL, LEVELS, TRACKS, worstLevel, type Track, type Wound } from "../rules/damage";
import type { Change, Draft, FortuneEntry, FortuneLedger, Reason } from "../rules/record/entry";
import { inheritedDrama, openingOf } from "../rules/record/opening";
import { tally, type Tally } from "../rules/record/tally";
import { needsAnswer } from "../rules/record/waiting";
import { BASE_DICE, type Roller } from "../rules/rolls/plan";
import { MAX_POOL } from "../rules/rolls/roll";
import { changeSchema } from "./entry-schema";

const schema = () => ({
  ...notesSchema(),
  track: oneOf(["default", ...TRACKS]),
  bonusDice: integer(0, -MAX_POOL, MAX_POOL),
  ...ledgerSchema<Reason, ReturnType<typeof changeSchema>>(changeSchema),
});

interface Bar {
  value: number;
  max: number;
}

/** What characters, NPCs and objects share: a ledger, and the Drama and wounds derived from it. */
export class FortuneActorData extends withSchema(ActorModel, schema) implements LedgerModel<Draft> {
  static bars = ["drama", "damage"];

  declare tally: Tally;
  /** `max` is the session's allowance, for the token bar; Drama itself has no maximum. */
  declare drama: Bar;
  /** The worst wound, out of 5. */
  declare damage: Bar;
  /** Skill levels, for Active Effects to change. */
  declare skills: Record<string, number>;

  static override migrateData(source: Record<string, unknown>) {
    return super.migrateData(upgradeSource(source));
  }

  protected override async _preCreate(): Promise<void> {
    adoptTokenLedger(this);
  }

  override prepareBaseData(): void {
    this.ledger = ledgerFor(this, this.parent.type === "character" ? undefined : inheritedDrama);
    this.tally = tally(this.ledger);
    this.skills = skillLevels(this.parent);
    const value = Math.max(0, this.tally.drama);
    this.drama = { value, max: Math.max(value, this.tally.allowance) };
    this.damage = { value: worstLevel(this.woundsOf("")), max: COMPLETE };
  }

  get keptEntries(): number {
    return 60;
  }

  /** Whether it is the party's: it recharges at Downtime unless the GM says otherwise, and can give and be given Stuff. */
  get belongsToParty(): boolean {
    return false;
  }

  prepareEntry(draft: Draft): Draft {
    return draft;
  }

  openingOf(ledger: Ledger): Change {
    return openingOf(ledger as FortuneLedger);
  }

  needsAnswer(entry: Entry): boolean {
    return needsAnswer(entry as FortuneEntry) || keepsGiftEntry(this, entry as FortuneEntry);
  }

  undoItemChanges(key: string): ItemChanges {
    const gift = this.ledger[key]?.gift;
    return gift ? undoGift(this, key, gift) : undoAdvance(this, key);
  }

  /** What formulas can name, beside `@drama.value` and `@damage.value`. Levels are as Active Effects leave them. */
  getRollData(): object {
    const items = rollItemsOf(this.parent, this.tally.spent).filter(({ id }) => !this.tally.lost.has(id));
    const levelsOf = (type: string) => levelsByName(items.filter((item) => item.type === type));
    return {
      dice: this.plainDice ?? BASE_DICE,
      development: this.tally.development,
      skills: levelsOf("skill"),
      feats: levelsOf("feat"),
      stuff: levelsOf("stuff"),
      connections: levelsOf("connection"),
    };
  }

  get wounds(): Wound[] {
    return this.woundsOf("");
  }

  /** The token statuses that follow from its state. They are never stored, so they cannot fall out of step. */
  get statuses(): string[] {
    const worst = this.damage.value;
    if (worst === COMPLETE) return ["dead"];
    return [...(worst ? [`${LEVELS[worst]}Wound`] : []), ...(worst === CRITICAL ? ["incapacitated"] : [])];
  }

  /** The pool when no Skill is used, for those who have a plain dice count. */
  get plainDice(): number | null {
    return null;
  }

  /** The wounds of the actor (blank) or of one of its Stuff. */
  woundsOf(item: string, state = this.tally): Wound[] {
    return state.wounds.filter((wound) => wound.item === item);
  }

  /** Stuff with a Critical wound cannot be used. */
  isBroken(item: string, state = this.tally): boolean {
    return worstLevel(this.woundsOf(item, state)) >= CRITICAL;
  }

  /** The track of the actor (blank) or of one of its Stuff, which may have none. */
  trackOf(item: string): Track | null {
    if (!item) return trackNamed(this.track === "default" ? defaultTrack() : this.track);
    const stuff = this.parent.items.get(item);
    const name = TRACKS.find((track) => stuff && track === detailsOf(stuff).track);
    return name ? trackNamed(name) : null;
  }

  roller(state = this.tally): Roller {
    const rollItems = rollItemsOf(this.parent, state.spent).filter(
      ({ id }) => !state.lost.has(id) && !this.isBroken(id, state),
    );
    return {
      rollItems,
      drama: Math.max(0, state.drama),
      dice: this.plainDice,
      bonusDice: this.bonusDice,
      extraUse: houseRules().dramaPrices.extraUse,
    };
  }
}

/** An actor's Small Fortune data, if it has any. */
export const fortuneData = (actor: Actor.Implementation | null | undefined) => modelOf(actor, FortuneActorData);

/** The Small Fortune data of an actor that the user may act for. */
export function ownData(given: unknown): FortuneActorData {
  const actor = ownActor(given);
  return fortuneData(actor) ?? refuse("SF.Refusal.WrongGame", { name: actor.name });
}

/** Runs an action on an actor that the user may act for, after this client's earlier actions on it have finished. */
export const actOn = <T>(actor: unknown, action: (data: FortuneActorData) => Promise<T>): Promise<T> =>
  enqueue(ownData(actor).parent.uuid, () => action(ownData(actor)));
