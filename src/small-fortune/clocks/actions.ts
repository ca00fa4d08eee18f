// What a GM can do with a clock. Buttons and macros both come here.
import { comparable } from "../../common/words";
import { requireGM } from "../../foundry/guards";
import { enqueue } from "../../foundry/queue";
import { parseInteger, refuse, shortText } from "../../foundry/text";
import { deletion } from "../../foundry/versions";
import { causeOf } from "../../ledger/rules/entries";
import {
  activeSteps,
  MAX_SEGMENTS,
  MIN_SEGMENTS,
  storedClocks,
  visibleClocks,
  writeClocks,
  type Clock,
  type StoredClock,
} from "./store";

export const USUAL_SEGMENTS = 4;

/** A clock as a macro gets it. */
export type ClockState = Pick<Clock, "id" | "name" | "segments" | "filled" | "shown">;

/** A clock's id, its name in any letter case, or its state. */
export type ClockRef = string | Pick<Clock, "id">;

export const stateOf = ({ id, name, segments, filled, shown }: Clock): ClockState => ({
  id,
  name,
  segments,
  filled,
  shown,
});

function findClock(ref: ClockRef | undefined, among = visibleClocks()): Clock {
  const wanted = String((typeof ref === "object" ? ref?.id : ref) ?? "");
  const [clock, namesake] = among.filter(({ id, name }) => id === wanted || comparable(name) === comparable(wanted));
  if (namesake) refuse("SF.Clock.Ambiguous", { name: namesake.name });
  return clock ?? refuse("SF.Clock.Missing", { name: wanted.slice(0, 40) });
}

/** Runs a GM's change after this client's earlier ones. It gives the id of the clock that it changed. */
function enqueueChange(change: () => Promise<string>): Promise<ClockState> {
  requireGM();
  return enqueue("clocks", async () => stateOf(findClock(await change(), storedClocks())));
}

const changeClock = (ref: ClockRef, changeOf: (clock: Clock) => Partial<StoredClock>, among = visibleClocks) =>
  enqueueChange(async () => {
    const clock = findClock(ref, among());
    await writeClocks({ [clock.id]: changeOf(clock) }, clock.journal);
    return clock.id;
  });

export interface ClockOptions {
  name?: unknown;
  segments?: unknown;
  shown?: unknown;
}

function readOptions({ name, segments, shown }: ClockOptions): Partial<StoredClock> {
  const read: Partial<StoredClock> = {};
  if (name !== undefined) read.name = shortText(name) || refuse("SF.Refusal.NoName");
  if (segments !== undefined) read.segments = parseInteger(segments, "SF.Clock.Segments", MIN_SEGMENTS, MAX_SEGMENTS);
  if (shown !== undefined) read.shown = typeof shown === "boolean" ? shown : refuse("SF.Clock.NotBoolean");
  return read;
}

/** Adds an empty clock, secret unless it is `shown`. */
export const addClock = (name: unknown = "", options: ClockOptions = {}): Promise<ClockState> =>
  enqueueChange(async () => {
    const id = foundry.utils.randomID();
    const sort = (storedClocks().at(-1)?.sort ?? 0) + 1;
    await writeClocks({ [id]: { segments: USUAL_SEGMENTS, shown: false, sort, ...readOptions({ ...options, name }) } });
    return id;
  });

export const editClock = (ref: ClockRef, options: ClockOptions = {}) => changeClock(ref, () => readOptions(options));

/** Adds a step under each key that has none, so a key that names its cause counts once however many GMs write it. */
export const addSteps = (ref: ClockRef, keys: readonly string[], amount: number) =>
  changeClock(ref, ({ name, steps, filled, segments }) => {
    const due = keys.filter((key) => !steps[key]?.amount);
    if (due.length && filled === (amount > 0 ? segments : 0)) {
      refuse(amount > 0 ? "SF.Clock.IsFull" : "SF.Clock.IsEmpty", { name });
    }
    const seq = Math.max(0, ...Object.values(steps).map((step) => step.seq)) + 1;
    return { steps: Object.fromEntries(due.map((key) => [key, { seq, amount }])) };
  });

/** Fills segments or, with a negative number, clears them. */
export function advanceClock(ref: ClockRef, by: unknown = 1): Promise<ClockState> {
  const amount = parseInteger(by, "SF.Clock.Segments", -MAX_SEGMENTS, MAX_SEGMENTS);
  return addSteps(ref, amount ? [foundry.utils.randomID()] : [], amount);
}

/** Undoes the last advance, or all that came from the request with this id. */
export const undoSteps = (ref: ClockRef, requestId?: string) =>
  changeClock(ref, ({ name, steps }) => {
    const active = activeSteps(steps);
    const [lastKey, last] = active.at(-1) ?? refuse("SF.Clock.NothingToUndo", { name });
    const due = active.filter(
      ([key, { seq }]) => causeOf(key) === (requestId ?? causeOf(lastKey)) && (requestId || seq === last.seq),
    );
    return { steps: Object.fromEntries(due.map(([key, { seq }]) => [key, { seq, amount: 0 }])) };
  });

export const removeClock = (ref: ClockRef): Promise<ClockState> =>
  enqueueChange(async () => {
    const { id, journal } = findClock(ref);
    const earlier = storedClocks().filter((clock) => clock.removed && clock.journal === journal);
    await writeClocks({ ...deletion(earlier.map((clock) => clock.id)), [id]: { removed: true } }, journal);
    return id;
  });

export const restoreClock = (id: string) => changeClock(id, () => ({ removed: false }), storedClocks);
