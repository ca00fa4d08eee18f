import { range } from "../../common/numbers";
import { requireGM } from "../../foundry/guards";
import { handlers, part } from "../../ui/application";
import { optionsFrom } from "../../ui/options";
import type { Action, Actions } from "../../ui/view";
import { FortuneWindow } from "../../ui/window";
import { addClock, editClock, removeClock, restoreClock, USUAL_SEGMENTS } from "./actions";
import { clockActions, clockAt, clockView, EVERY_CLOCK } from "./clock-view";
import { MAX_SEGMENTS, MIN_SEGMENTS, storedClocks } from "./store";

const adding =
  (shown: boolean): Action<ClocksWindow> =>
  ({ draft }, { fields }) =>
    addClock(fields.name, { segments: draft.segments, shown });

const actions: Actions<ClocksWindow> = {
  ...clockActions,
  addSecret: adding(false),
  addShown: adding(true),
  chooseSegments: ({ draft }, { value }) => (draft.segments = Number(value)),
  edit: (_window, control) => editClock(clockAt(control), { [control.name]: control.value }),
  remove: (_window, control) => removeClock(clockAt(control)),
  restore: (_window, control) => restoreClock(clockAt(control)),
};

const sizeOptions = (chosen: number) => optionsFrom(range(MIN_SEGMENTS, MAX_SEGMENTS), String, chosen);

/** Where the GM adds, changes and removes clocks. */
class ClocksWindow extends FortuneWindow {
  static override DEFAULT_OPTIONS = {
    id: "small-fortune-clocks",
    window: { title: "SF.Clock.Title", icon: "fa-solid fa-chart-pie" },
    position: { width: 480 },
    actions: handlers(actions),
  };

  static override PARTS = { form: part("small-fortune/clocks/clocks-window") };

  readonly draft = { segments: USUAL_SEGMENTS };

  protected override get watched() {
    return EVERY_CLOCK;
  }

  protected override async _prepareContext() {
    return {
      sizes: sizeOptions(this.draft.segments),
      clocks: storedClocks().map((clock) => ({
        ...clockView(clock),
        removed: clock.removed,
        sizes: sizeOptions(clock.segments),
      })),
    };
  }
}

/** Kept, so that a name typed into it is still there when it is opened again. */
let clocksWindow: ClocksWindow | undefined;

export function openClocks(opener?: object): Promise<unknown> {
  requireGM();
  return (clocksWindow ??= new ClocksWindow()).open(opener);
}
