import { defaultTrack } from "../../host/settings";
import type { Entry, Ledger } from "../../rules/ledger";
import { COMPLETE, CRITICAL, LEVELS, TRACKS, worstLevel } from "../../rules/small-fortune/damage";
import type { Track, Wound } from "../../rules/small-fortune/damage";
import type { Roller } from "../../rules/small-fortune/plan";
import { MAX_POOL } from "../../rules/small-fortune/roll";
import { tally, type Change, type Tally } from "../../rules/small-fortune/tally";
import { accepted } from "../../rules/turns";
import { integer, notesSchema, oneOf } from "../fields";
import { unpaidTraits } from "../items/bought";
import { detailsOf, facetsOf } from "../items/facet";
import { skillLevels } from "../items/skill-levels";
import { ledgerField, storedLedger } from "../ledger";
import { changeSchema } from "./change";
import { ownLedger } from "./own-ledger";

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
    const facets = facetsOf(this.parent, state.spent).filter(({ id }) => !state.lost.has(id));
    return { facets, drama: Math.max(0, state.drama), dice: this.plainDice, bonusDice: this.bonusDice };
  }
}

/** An actor's Small Fortune data, if it has any. */
export function fortuneData(actor: Actor.Implementation | null | undefined): FortuneActorData | null {
  const system: unknown = actor?.system;
  return system instanceof FortuneActorData ? system : null;
}
