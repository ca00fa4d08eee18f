import { assertInteger, range } from "../../common/numbers";

export const LEVELS = ["none", "trivial", "minor", "major", "critical", "complete"] as const;
export const TRIVIAL = 1;
export const MINOR = 2;
export const CRITICAL = 4;
export const COMPLETE = 5;

/** Boxes per level, from Trivial to Critical. */
const BOXES = { standard: [3, 2, 1, 1], cinematic: [Infinity, 4, 2, 1] };

/** The tracks that an actor or Stuff can have. The boxes of "custom" are a house rule. */
export const TRACKS = ["standard", "cinematic", "custom"] as const;
export type TrackName = (typeof TRACKS)[number];

/** One of the game's two tracks by name, or any other as its boxes from Trivial to Critical. */
export type Track = keyof typeof BOXES | readonly number[];

export interface Wound {
  /** The key of the ledger entry that dealt it. */
  id: string;
  level: number;
  name: string;
  /** The Stuff that bears it; blank for the actor's own. */
  item: string;
  /** Complete damage counts only once the GM has confirmed it. */
  confirmed: boolean;
}

/** Complete has no boxes, and so is never full. */
const boxesAt = (track: Track, level: number): number =>
  (typeof track === "string" ? BOXES[track] : track)[level - 1] ?? Infinity;

export const hasRoom = (track: Track, marked: readonly number[], level: number): boolean =>
  marked.filter((filled) => filled === level).length < boxesAt(track, level);

function assertTrack(track: Track): void {
  if (Array.isArray(track) && track.length === CRITICAL)
    for (const boxes of track) assertInteger("A row's boxes", boxes, 1, 99);
  else if (track !== "standard" && track !== "cinematic") {
    throw new RangeError(
      `The track must be "standard" or "cinematic", or four numbers of boxes, not ${String(track)}.`,
    );
  }
}

export interface Hit {
  track: Track;
  /** The levels of the boxes already filled. */
  marked?: readonly number[];
  level: number;
  cascade?: boolean;
}

/** Where a hit lands: its own row, else the next. With both full it is excess at its own level, unless it cascades. */
export function landDamage({ track, marked = [], level, cascade = false }: Hit): { level: number; excess: boolean } {
  assertTrack(track);
  for (const filled of marked) assertInteger("A marked level", filled, TRIVIAL, COMPLETE);
  const own = Math.min(level, COMPLETE);
  assertInteger("The damage level", level > COMPLETE && Number.isInteger(level) ? own : level, 0, COMPLETE);
  if (own === 0) return { level: 0, excess: false };
  const landed = range(own, cascade ? COMPLETE : own + 1).find((row) => hasRoom(track, marked, row));
  return { level: landed ?? own, excess: landed === undefined };
}

export interface Row {
  level: number;
  boxes: number;
  marked: Wound[];
  /** Wounds of this level that have no box. */
  excess: Wound[];
}

/** Lays wounds, oldest first, on a track from Trivial to Complete. None is dropped when the track is too small. */
export const layOut = (track: Track, wounds: readonly Wound[]): Row[] =>
  range(TRIVIAL, COMPLETE).map((level) => {
    const boxes = boxesAt(track, level);
    const here = wounds.filter((wound) => wound.level === level);
    return { level, boxes, marked: here.slice(0, boxes), excess: here.slice(boxes) };
  });

/** The levels that Drama can bring an old wound down to: those with a free box, and 0 for gone. */
export const easings = (track: Track, marked: readonly number[], level: number): number[] =>
  range(0, level - 1)
    .filter((lower) => lower === 0 || hasRoom(track, marked, lower))
    .reverse();

/** The worst level that counts. Complete counts as Critical until it is confirmed. */
export const worstLevel = (wounds: readonly Wound[]): number =>
  wounds.reduce((worst, { level, confirmed }) => Math.max(worst, confirmed ? level : Math.min(level, CRITICAL)), 0);
