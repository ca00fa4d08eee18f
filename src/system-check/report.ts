import { t } from "../foundry/text";
import { STATUSES, type Result } from "./run";

/** The results by status, failures first. */
export const grouped = (results: readonly Result[]) =>
  STATUSES.map((status) => ({
    status,
    label: t(`SF.Check.Status.${status}`),
    rows: results.filter((result) => result.status === status),
  }));

/** Plain text for a bug report. */
export function reportOf(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const style = getComputedStyle(document.body);
  const head = t("SF.Check.Report", {
    system: game.system.version,
    foundry: game.version,
    browser: navigator.userAgent,
    // Where a window is cramped or misplaced, these say why.
    screen: `${innerWidth} × ${innerHeight}`,
    scale: style.getPropertyValue("--ui-scale") || "?",
    font: getComputedStyle(document.documentElement).fontSize || "?",
    language: game.i18n.lang,
    modules: modules.join(", ") || t("SF.Check.NoModules"),
  });
  const sections = grouped(results).map(({ label, rows }) =>
    [
      `${label}: ${rows.length}`,
      ...rows.map(({ id, title, detail }) => `- [${id}] ${title}${detail && `: ${detail}`}`),
    ].join("\n"),
  );
  return `${[head, ...sections].join("\n\n")}\n`;
}
