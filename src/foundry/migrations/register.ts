import { range } from "../../common/numbers";
import { onDemand } from "../../ui/on-demand";
import { notify, report, t } from "../text";
import { FORMAT, MIGRATIONS } from "./list";
import { registerFormat, storedFormat, storeFormat } from "./stored-format";

const isFromNewerRelease = (): boolean => storedFormat() > FORMAT;
const newerText = (): string => t("SF.Format.Newer", { stored: storedFormat(), known: FORMAT });

/** The stored format moves on only when every document has made the step, so a failure is tried again next time. */
async function upgradeWorld(): Promise<void> {
  if (storedFormat() === FORMAT) return;
  const isNewWorld = !storedFormat() && !game.actors.size;
  if (isNewWorld) return void (await storeFormat(FORMAT));

  const { migrate } = await onDemand(import("./migrate"));
  const migrations = await onDemand(Promise.all(MIGRATIONS.map((load) => load())));
  for (const format of range(storedFormat() + 1, FORMAT)) {
    for (const migration of migrations.filter((one) => one.format === format)) {
      const failures = await migrate(migration);
      const [first] = failures;
      if (!first) continue;
      console.warn(failures);
      await storeFormat(format - 1);
      return notify(t("SF.Format.Failed", { ...first, count: failures.length }), "error", { permanent: true });
    }
  }
  await storeFormat(FORMAT);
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
