// Clocks are a keyed map in the flags of a journal that players cannot open. Foundry merges the keys of an update, so
// two GMs who write at once lose nothing, and clearing the chat changes nothing.
import { clamp } from "../../common/numbers";
import { SYSTEM } from "../../foundry/system";
import { refuse, t } from "../../foundry/text";

export const MIN_SEGMENTS = 2;
export const MAX_SEGMENTS = 12;

export interface Step {
  /** One more than the highest that its writer had seen. Steps made by one click share it, and are undone together. */
  seq: number;
  /** Segments filled or, below 0, cleared. 0 once it is undone. */
  amount: number;
}

export interface StoredClock {
  name: string;
  segments: number;
  shown: boolean;
  /** Its place in the list. */
  sort: number;
  /** It is kept until the next removal, so that it can be restored. */
  removed: boolean;
  steps: Record<string, Step>;
}

export interface Clock extends StoredClock {
  id: string;
  journal: JournalEntry.Implementation;
  filled: number;
}

type Flags = Record<string, { clocks?: Record<string, Partial<StoredClock>> } | undefined>;

/** Undefined for any other journal. */
export const clocksIn = ({ flags }: JournalEntry.Implementation) => (flags as Flags)[SYSTEM]?.clocks;

/** The steps that are not undone, in the same order on every client. */
export const activeSteps = (steps: StoredClock["steps"]): [key: string, step: Step][] =>
  Object.entries(steps)
    .filter(([, { amount }]) => amount)
    .sort(([aKey, a], [bKey, b]) => a.seq - b.seq || (aKey < bKey ? -1 : 1));

function readClock(journal: JournalEntry.Implementation, id: string, stored: Partial<StoredClock>): Clock | [] {
  const { name, segments, shown = false, sort = 0, removed = false, steps = {} } = stored;
  // A step that arrives just after its clock was deleted leaves a key with no name.
  if (!name || !segments) return [];
  const filled = activeSteps(steps).reduce((total, [, { amount }]) => clamp(total + amount, 0, segments), 0);
  return { id, journal, name, segments, shown, sort, removed, steps, filled };
}

/** Every clock, oldest first. Two GMs who add a world's first clocks at the same moment make a journal each. */
export function storedClocks(): Clock[] {
  const found = game.journal.contents.flatMap((journal) =>
    Object.entries(clocksIn(journal) ?? {}).flatMap(([id, stored]) => readClock(journal, id, stored)),
  );
  // A duplicated journal repeats its clocks.
  return found
    .toSorted((a, b) => a.sort - b.sort || ((a.journal.id ?? "") + a.id < (b.journal.id ?? "") + b.id ? -1 : 1))
    .filter((clock, index, all) => all.findIndex(({ id }) => id === clock.id) === index);
}

/** The clocks that the user may see. */
export const visibleClocks = (): Clock[] =>
  storedClocks().filter(({ removed, shown }) => !removed && (shown || game.user.isGM));

/** Merges changes, by clock id, into a journal: by default the one in use, which is made with the first clock. */
export async function writeClocks(
  clocks: object,
  journal: JournalEntry.Implementation | undefined = game.journal.contents.find(clocksIn),
): Promise<void> {
  const flags: object = { [SYSTEM]: { clocks } };
  if (journal) return void (await journal.update({ flags }));
  const name = t("SF.Clock.Title");
  const pages = [{ name, type: "text" as const, text: { content: `<p>${t("SF.Clock.Journal")}</p>` } }];
  if (!(await JournalEntry.create({ name, pages, flags }))) refuse("SF.Refusal.NotSaved");
}
