import { activeEntries, type Entry, type Keyed, type Ledger } from "../../ledger/rules/entries";
import { ABILITIES, bonusPoints, byAbility, settleScore, type Ability } from "./ability";

/**
 * One change to a d20 actor; the entry's reason says which. It keeps the amount as it was dealt, so undoing an earlier
 * entry gives what would have been, and the typed scores of that moment, so a later edit does not change its effect.
 */
export interface Change {
  ability: Ability | "";
  amount: number;
  /** What it refers to: the temporary change that it ends, the damage roll that it takes, or the attacker's uuid. */
  origin: string;
  /** Whom the attacker's damage is for. */
  target: { uuid: string; name: string } | null;
  /** For a roll: the id of the request that it answers. */
  replyTo: string;
  /** The typed scores and the Active Effects' bonuses, in the order of ABILITIES, and the number of typed Hit Dice. */
  bases: (number | null)[];
  bonuses: number[];
  level: number;
  /** For an opening balance: the state that the compacted entries gave. */
  carried: Omit<Tally, "answered"> | null;
}

export type AbilityReason =
  | "d20Damage"
  | "d20Drain"
  | "d20Reduction"
  | "d20Bonus"
  | "d20Restoration"
  | "d20LesserRestoration"
  | "d20Level";

/** The reasons for an entry, each with the fields that it may set. */
export interface D20ReasonFields extends Record<AbilityReason, "ability" | "amount" | "origin"> {
  d20End: "ability" | "origin";
  d20Point: "ability";
  d20Hurt: "amount" | "origin";
  d20Heal: "amount";
  d20Rest: "amount";
  d20BedRest: "amount";
  /** Its amount is the maximum hit points of a creature that is down, or else 0. */
  d20Death: "amount";
  /** Damage that this actor has dealt, which waits for the GM. */
  d20Dealt: "amount" | "origin" | "target";
  /** The GM's answer to that. Its origin is the target's entry, or blank if the damage was dismissed. */
  d20Answer: "origin";
  /** A roll that answers the GM's request. Its amount is the total, and its origin why it failed without a roll. */
  d20Roll: "amount" | "origin" | "replyTo";
}

export type D20Reason = keyof D20ReasonFields;
export type D20Entry = Entry<D20Reason> & Change;

/** What an action gives for a new entry. */
export type D20Draft<R extends D20Reason = D20Reason> = {
  [One in R]: { reason: One } & Partial<Pick<D20Entry, "label" | "whisper" | "blind" | D20ReasonFields[One]>>;
}[R];

export interface Temporary {
  key: string;
  name: string;
  amount: number;
}

export interface AbilityTally {
  damage: number;
  drain: number;
  /** Bonus points spent on it. */
  raised: number;
  temporary: Temporary[];
}

export interface Tally {
  abilities: Record<Ability, AbilityTally>;
  wounds: number;
  /** The Hit Dice gained by levelling up. */
  hitDice: number[];
  /** Ability bonus points still to spend. */
  points: number;
  dead: boolean;
  /** The ids of the damage cards already applied. */
  answered: Set<string>;
}

export function scoreOf(base: number | null, bonus: number, { damage, drain, raised, temporary }: AbilityTally) {
  const amounts = [bonus, ...temporary.map(({ amount }) => amount)];
  return settleScore({ base: base === null ? null : base + raised, damage, drain, temporary: amounts });
}

function scoreAtEntry(state: Tally, { bases, bonuses }: Change, ability: Ability) {
  const index = ABILITIES.indexOf(ability);
  return scoreOf(bases[index] ?? null, bonuses[index] ?? 0, state.abilities[ability]);
}

function discardExcess(state: Tally, entry: Change): void {
  for (const ability of ABILITIES) {
    const one = state.abilities[ability];
    if (!one.damage && !one.drain) continue;
    const { damage, drain } = scoreAtEntry(state, entry, ability);
    Object.assign(one, { damage, drain });
  }
}

function recover(state: Tally, { reason, ability, amount }: D20Entry): void {
  if (reason === "d20Heal") state.wounds = Math.max(0, state.wounds - amount);
  if (reason === "d20Rest" || reason === "d20BedRest") {
    const healed = reason === "d20Rest" ? amount : 2 * amount;
    for (const each of Object.values(state.abilities)) each.damage = Math.max(0, each.damage - healed);
  }
  if (ability && (reason === "d20Restoration" || reason === "d20LesserRestoration")) {
    const one = state.abilities[ability];
    const undrained = reason === "d20Restoration" ? Math.min(amount, one.drain) : 0;
    one.drain -= undrained;
    one.damage = Math.max(0, one.damage - (amount - undrained));
  }
}

function apply(state: Tally, entry: Keyed<D20Entry>): void {
  const { key, reason, label, ability, amount, origin } = entry;
  if (!state.dead) recover(state, entry);
  if (reason === "d20Hurt") {
    state.wounds += amount;
    state.answered.add(origin);
  }
  // A death whose cause has since been undone did not happen.
  if (reason === "d20Death") {
    state.dead ||= scoreAtEntry(state, entry, "con").crippled || (amount > 0 && state.wounds >= amount);
  }
  if (reason === "d20Level") {
    const level = entry.level + state.hitDice.push(amount);
    state.points += bonusPoints(level) - bonusPoints(level - 1);
  }
  if (!ability) return;
  const one = state.abilities[ability];
  if (reason === "d20Damage") one.damage += amount;
  if (reason === "d20Drain") one.drain += amount;
  if (reason === "d20Bonus" && amount) one.temporary.push({ key, name: label, amount });
  if (reason === "d20Reduction" && amount) one.temporary.push({ key, name: label, amount: -amount });
  if (reason === "d20End") one.temporary = one.temporary.filter((change) => change.key !== origin);
  if ((reason === "d20Level" || reason === "d20Point") && state.points) {
    state.points -= 1;
    one.raised += 1;
  }
}

export function tally(ledger: Ledger<D20Entry>): Tally {
  const abilities = byAbility((): AbilityTally => ({ damage: 0, drain: 0, raised: 0, temporary: [] }));
  const state: Tally = { abilities, wounds: 0, hitDice: [], points: 0, dead: false, answered: new Set() };
  for (const entry of activeEntries(ledger)) {
    if (entry.carried) Object.assign(state, structuredClone(entry.carried));
    if (entry.reason === "opening") continue;
    // Before as well as after, because an Active Effect's bonus can end between two entries.
    discardExcess(state, entry);
    apply(state, entry);
    discardExcess(state, entry);
  }
  return state;
}

/** What an opening balance must carry to stand for these entries. */
export function carriedBy(ledger: Ledger<D20Entry>): Change["carried"] {
  const { answered: _answered, ...carried } = tally(ledger);
  return carried;
}
