import { range } from "../../common/numbers";
import { t } from "../../foundry/text";
import type { Actions, Control } from "../../ui/view";
import type { Watch } from "../../ui/window";
import { advanceClock, editClock, undoSteps } from "./actions";
import { activeSteps, clocksIn, visibleClocks, type Clock } from "./store";

/** The radius of the wedges, in the units of the dial's `viewBox`. */
const RADIUS = 19;

/** A point on the dial's edge, some share of a turn clockwise from the top. */
function pointAt(share: number): string {
  const angle = share * 2 * Math.PI;
  return `${(RADIUS * Math.sin(angle)).toFixed(2)} ${(-RADIUS * Math.cos(angle)).toFixed(2)}`;
}

export function clockView({ id, name, segments, filled, shown, steps }: Clock) {
  const full = filled === segments;
  return {
    id,
    name,
    segments,
    shown,
    full,
    empty: !filled,
    untouched: !activeSteps(steps).length,
    count: t(full ? "SF.Clock.Full" : "SF.Clock.Count", { filled, segments }),
    wedges: range(1, segments).map((place) => ({
      path: `M0 0L${pointAt((place - 1) / segments)}A${RADIUS} ${RADIUS} 0 0 1 ${pointAt(place / segments)}Z`,
      filled: place <= filled,
    })),
  };
}

/** For the `sf-clocks` partial. Null while the user has no clock to see. */
export function clocksView() {
  const list = visibleClocks().map(clockView);
  return list.length ? { list, isGM: game.user.isGM } : null;
}

export const clockAt = ({ data }: Control): string => data.clock ?? "";

export const clockActions: Actions<unknown> = {
  advanceClock: (_screen, control) => advanceClock(clockAt(control), control.value),
  undoClock: (_screen, control) => undoSteps(clockAt(control)),
  showClock: (_screen, control) => editClock(clockAt(control), { shown: !!control.value }),
};

/** For a window that shows clocks. */
export const EVERY_CLOCK = {
  createJournalEntry: clocksIn,
  updateJournalEntry: clocksIn,
  deleteJournalEntry: clocksIn,
} satisfies Watch;
