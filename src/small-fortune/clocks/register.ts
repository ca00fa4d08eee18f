import { debounce } from "../../foundry/debounce";
import { refreshCards } from "../../ui/cards/live";
import { TABLE_TOOLS } from "../../ui/slots/table-tools";
import { openClocks } from "./clocks-window";
import { CLOCKS } from "./request-clocks";
import { clocksIn, visibleClocks } from "./store";
import { ClockTray } from "./tray";

/** Clocks, for an alarm, a chase or a long task. */
export function registerClocks(): void {
  TABLE_TOOLS.push({ label: "SF.Clock.Title", icon: "chart-pie", run: openClocks });

  let tray: ClockTray | undefined;
  const refreshTray = () => void (tray ??= visibleClocks().length ? new ClockTray() : undefined)?.refresh();
  const redraw = debounce(refreshTray);
  Hooks.once("ready", refreshTray);
  for (const hook of ["createJournalEntry", "updateJournalEntry", "deleteJournalEntry"] as const) {
    Hooks.on(hook, (journal: JournalEntry.Implementation) => {
      if (!clocksIn(journal)) return;
      redraw();
      if (game.user.isGM) refreshCards([CLOCKS]);
    });
  }
}
