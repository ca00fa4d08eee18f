// What text can say of an actor and its items.
import { TRACKS } from "../../rules/damage";

export const MAX_BYTES = 1_000_000;
export const MAX_BLOCKS = 500;
export const MAX_ITEMS = 500;
export const MAX_NAME = 200;

export interface ItemDetails {
  level?: number;
  specialties?: string[];
  involuntary?: boolean;
  constant?: boolean;
  mode?: string;
  track?: string;
}

/** `system` holds only what the text said. */
export interface TextItem {
  type: string;
  name: string;
  system: ItemDetails;
  /** Plain text for its description. */
  note?: string;
}

export type Value = string | number;

/** An actor as text holds it. */
export interface Block {
  name: string;
  /** By the keys of `FIELDS`; only those that the text gave. */
  values: Record<string, Value | undefined>;
  /** Plain paragraphs. */
  description: string[];
  items: TextItem[];
}

export const LISTS = {
  trait: "Traits",
  skill: "Skills",
  feat: "Feats",
  stuff: "Stuff",
  connection: "Connections",
  goal: "Goals",
};

export const isLevelled = (type: string): boolean => type !== "trait" && type !== "goal";

/** The words that may follow a Feat or Stuff in brackets. The first for each value is the one written. */
export const TAGS: Record<string, Map<string, ItemDetails> | undefined> = {
  feat: new Map([
    ["involuntary", { involuntary: true }],
    ["constant", { constant: true }],
  ]),
  stuff: new Map([
    ["wielded", { mode: "wielded" }],
    ...["assisting", "assists", "assistant"].map((word) => [word, { mode: "assisting" }] as const),
    ...["acting alone", "acts alone", "alone", "autonomous", "independent"].map(
      (word) => [word, { mode: "alone" }] as const,
    ),
    ...TRACKS.map((track) => [`${track} track`, { track }] as const),
  ] as [string, ItemDetails][]),
};

/** What people write for an empty list. */
export const NOTHING = /^\(?(?:none(?: yet)?|nothing|nil|n\/a|tb[ad]|[-–—?]{1,3})\)?\.?$/i;
