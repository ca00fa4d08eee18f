import type { Entry, Ledger } from "../../../ledger/rules/entries";
import type { Wound } from "../damage";
import type { GrowthChange } from "../development/growth";

/** The most Drama or Development Points that one entry may move. */
export const MAX_POINTS = 999;

/** Something an item did that may make it eligible for development. The GM says whether it was significant. */
export interface Evidence {
  item: string;
  /** The roll's rank and pool; null for an invoked Connection. */
  rank: number | null;
  pool: number | null;
  /** Whether the roll was kept from a player who owns the character. */
  blind: boolean;
}

/** A roll as it fell, with any correction by the GM. Fortune that was bought has entries of its own. */
export interface RecordedRoll {
  title: string;
  note: string;
  pool: number;
  rank: number;
  fortune: number;
  /** The rank that the GM named as success. */
  target: number | null;
}

/** The game session that a start of play belongs to. A character who joins late gets a copy. */
export interface Session {
  /** Tells it apart from the other sessions of the campaign. */
  number: number;
  hours: number;
  /** The Drama that each character starts it with. */
  allowance: number;
  /** When the GM started it. */
  began: number;
}

/** Stuff that has left its owner, and waits for another to accept it. */
export interface Gift {
  /** The key of the offer. */
  offer: string;
  /** The uuids of the giver and the receiver. */
  from: string;
  to: string;
  /** The item's source data, as JSON. Blank in an answer. */
  item: string;
}

export type AwardReason = "award" | "goal" | "harmfulTrait" | "unavailable" | "invokedByGM";

/** Drama that waits for the GM to grant or decline it. */
export interface Offer {
  drama: number;
  reason: AwardReason;
  label: string;
  /** The id of the item that earned it, which then counts as having been in play. */
  item: string;
}

/** A change to an earlier wound. Null leaves that part as it is, and level 0 heals. */
export interface WoundEdit {
  id: string;
  level: number | null;
  name: string | null;
  confirmed: boolean | null;
}

/** Everything that one action can change on a Small Fortune actor. */
export interface Change extends GrowthChange {
  /** What a Connection was invoked for, or what brought a Goal closer. */
  note: string;
  drama: number;
  development: number;
  session: Session | null;
  gift: Gift | null;
  /** The session's Drama allowance, where this entry sets it. */
  allowance: number | null;
  /**
   * Brings Drama to the allowance, whatever is undone before it: a start of play sets it, and Downtime tops it up.
   * `drama` then only says what that came to at the time.
   */
  refill: boolean;
  /** Gives back every spent use, before this entry's own are counted. */
  recharge: boolean;
  uses: { item: string; count: number }[];
  /** Items that were in play. */
  touched: string[];
  /** Items that are out of play: Stuff lost or given away, Traits traded in, and Goals achieved. */
  lost: string[];
  evidence: Evidence[];
  roll: RecordedRoll | null;
  /** For a roll in a fight: the margin in ranks, below 0 for a loss. `secret` if the other roll was not public. */
  exchange: { opponent: string; margin: number; secret: boolean } | null;
  /** The ranks that Feats and Stuff added to the roll. */
  featPoints: number;
  /** The id of the request that a roll answers, or of the roll that it opposes. */
  replyTo: string;
  /** Damage that waits for an answer. `item` is the Stuff that is hit; blank for the actor. */
  hit: { level: number; item: string } | null;
  offer: Offer | null;
  wounds: Wound[];
  woundEdits: WoundEdit[];
}

/** The reasons for an entry, each with the fields that it may set. A feature can add its own with `declare module`. */
export interface ReasonFields extends Record<Exclude<AwardReason, "invokedByGM">, "drama" | "touched" | "note"> {
  roll: "drama" | "uses" | "touched" | "evidence" | "roll" | "exchange" | "featPoints" | "replyTo" | "offer";
  fortune: "drama";
  asked: "offer" | "note";
  invoked: "drama" | "uses" | "touched" | "evidence" | "note";
  invokedByGM: "drama" | "touched" | "evidence" | "offer" | "note";
  adjusted: "drama" | "development" | "uses";
  stuffLost: "development" | "lost";
  hitDealt: "hit";
  hit: "drama" | "wounds";
  healed: "woundEdits";
  named: "woundEdits";
  eased: "woundEdits" | "drama";
  escalated: "woundEdits";
  confirmed: "woundEdits";
  creation: "development";
  raised: "development" | "advance";
  traded: "development" | "advance" | "lost";
  newTrait: "development" | "advance";
  eligible: "ruling";
  priced: "ruling";
  levelSet: "advance";
  goalAchieved: "lost" | "note" | "drama" | "offer";
  gave: "gift" | "lost";
  received: "gift" | "uses" | "wounds";
  giftDeclined: "gift";
  /** For the chronicle. Its label names the losers, and all the winners have it under the same key. */
  fightWon: never;
  contestWon: never;
  session: "session" | "allowance" | "refill" | "drama";
  downtime: "refill" | "drama" | "recharge" | "development" | "woundEdits" | "ruling";
}

export type Reason = keyof ReasonFields;

export type FortuneEntry = Entry<Reason> & Change;
export type FortuneLedger = Ledger<FortuneEntry>;

/** What an action gives for a new entry. */
export type Draft<R extends Reason = Reason> = {
  [One in R]: { reason: One } & Partial<Pick<FortuneEntry, "label" | "whisper" | "blind" | ReasonFields[One]>>;
}[R];
