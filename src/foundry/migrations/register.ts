import { range } from "../../common/numbers";
import { notify, report, t } from "../text";
import { FORMAT, MIGRATIONS } from "./list";
import { migrate } from "./migrate";
import { registerFormat, storedFormat, storeFormat } from "./stored-format";

const isFromNewerRelease = (): boolean => storedFormat() > FORMAT;
const newerText = (): string => t("SF.Format.Newer", { stored: storedFormat(), known: FORMAT });

/** The stored format moves on only when every document has made the step, so a failure is tried again next time. */
async function upgradeWorld(): Promise<void> {
  for (const format of range(storedFormat() + 1, FORMAT)) {
    for (const migration of MIGRATIONS.filter((one) => one.format === format)) {
      const failures = await migrate(migration);
      const [first] = failures;
      if (!first) continue;
      console.warn(failures);
      await storeFormat(format - 1);
      return notify(t("SF.Format.Failed", { ...first, count: failures.length }), "error", { permanent: true });
    }
  }
  if (storedFormat() < FORMAT) await storeFormat(FORMAT);
}

/** This release cannot know what a newer one's data means, so it lets nothing write to such a world. */
function guardNewerWorld(): boolean {
  if (!isFromNewerRelease()) return true;
  notify(newerText(), "warn");
  return false;
}

/** Opens worlds stored by other releases: upgrades an older one, and leaves a newer one untouched. */
export function registerMigrations(): void {
  registerFormat();
  for (const action of ["Create", "Update", "Delete"] as const) {
    for (const kind of ["Actor", "Item", "ChatMessage", "Combat", "Combatant"] as const) {
      Hooks.on(`pre${action}${kind}`, guardNewerWorld);
    }
  }
  Hooks.once("ready", () => {
    if (isFromNewerRelease()) notify(newerText(), "warn", { permanent: true });
    else if (game.user.isActiveGM) upgradeWorld().catch(report);
  });
}
