// The clocks along the top of everyone's screen. It is on the page only while the user has a clock to see.
import { handlers, part, ScreenMixin, type AppOptions } from "../../ui/application";
import { clockActions, clocksView } from "./clock-view";
import { openClocks } from "./clocks-window";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export class ClockTray extends ScreenMixin(HandlebarsApplicationMixin(ApplicationV2)) {
  static override DEFAULT_OPTIONS: AppOptions = {
    id: "small-fortune-clock-tray",
    classes: ["small-fortune", "sf-clock-tray"],
    window: { frame: false, positioned: false },
    actions: handlers({ ...clockActions, openClocks: () => openClocks() }),
  };

  static override PARTS = { tray: part("small-fortune/clocks/tray") };

  protected override async _prepareContext(): Promise<object> {
    return { clocks: clocksView() };
  }

  /** Draws the clocks as they are now, or leaves the page if there are none. */
  async refresh(): Promise<void> {
    await (clocksView() ? this.render({ force: true }) : this.close({ animate: false }));
  }
}
