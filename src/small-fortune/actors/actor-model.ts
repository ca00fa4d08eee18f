import { integer, notesSchema, oneOf } from "../../foundry/fields";
import { ownActor } from "../../foundry/guards";
import { refuse } from "../../foundry/text";
import { ledgerField, storedLedger } from "../../ledger/ledger-model";
import type { Entry, Ledger } from "../../ledger/rules/entries";
import { accepted } from "../../ledger/rules/turns";
import { defaultTrack } from "../damage/settings";
import { unpaidTraits } from "../items/bought";
import { detailsOf, rollItemsOf } from "../items/details";
import { skillLevels } from "../items/skill-levels";
import { COMPLETE, CRITICAL, LEVELS, TRACKS, worstLevel, type Track, type Wound } from "../rules/damage";
import type { Roller } from "../rules/rolls/plan";
import { MAX_POOL } from "../rules/rolls/roll";
import { tally, type Change, type Tally } from "../rules/tally";
import { changeSchema } from "./entry-schema";
import { ownLedger } from "./token-ledger";

export const fortuneActorSchema = () => ({
  ...notesSchema(),
  track: oneOf(["default", ...TRACKS]),
  bonusDice: integer(0, -MAX_POOL, MAX_POOL),
  ledger: ledgerField(changeSchema()),
});

type Schema = Omit<ReturnType<typeof fortuneActorSchema>, "ledger">;

interface Bar {
  value: number;
  max: number;
}

/** What characters, NPCs and objects share: a ledger, and the Drama and wounds derived from it. */
export class FortuneActorData extends foundry.abstract.TypeDataModel<Schema, Actor.Implementation> {
  static bars = ["drama", "damage"];

  declare ledger: Ledger<Entry & Change>;
  declare tally: Tally;
  /** `max` is the session's allowance, for the token bar; Drama itself has no maximum. */
  declare drama: Bar;
  /** The worst wound, out of 5. */
  declare damage: Bar;
  /** Skill levels, for Active Effects to change. */
  declare skills: Record<string, number>;

  override prepareBaseData(): void {
    const base = this.parent.type === "character" ? null : this.parent.token?.baseActor;
    this.ledger = base ? ownLedger(this.ledger, storedLedger(base) as typeof this.ledger) : accepted(this.ledger);
    this.tally = this.replay(this.ledger);
    for (const id of unpaidTraits(this.parent, this.tally)) this.tally.lost.add(id);
    this.skills = skillLevels(this.parent);
    const value = Math.max(0, this.tally.drama);
    this.drama = { value, max: Math.max(value, this.tally.allowance) };
    this.damage = { value: worstLevel(this.woundsOf("")), max: COMPLETE };
  }

  replay(ledger: Ledger<Entry & Change>): Tally {
    return tally(ledger);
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

  /** The track of the actor (blank) or of one of its Stuff, which may have none. */
  trackOf(item: string): Track | null {
    if (!item) return this.track === "default" ? defaultTrack() : this.track;
    const stuff = this.parent.items.get(item);
    return TRACKS.find((track) => stuff && track === detailsOf(stuff).track) ?? null;
  }

  roller(state = this.tally): Roller {
    const rollItems = rollItemsOf(this.parent, state.spent).filter(({ id }) => !state.lost.has(id));
    return { rollItems, drama: Math.max(0, state.drama), dice: this.plainDice, bonusDice: this.bonusDice };
  }
}

/** An actor's Small Fortune data, if it has any. */
export function fortuneData(actor: Actor.Implementation | null | undefined): FortuneActorData | null {
  const system: unknown = actor?.system;
  return system instanceof FortuneActorData ? system : null;
}

/** The Small Fortune data of an actor that the user may act for. */
export function ownData(given: unknown): FortuneActorData {
  const actor = ownActor(given);
  return fortuneData(actor) ?? refuse("SF.Refusal.WrongGame", { name: actor.name });
}
