import { t } from "../../host/text";
import { STATUSES, type Result } from "./run";

/** The results by status, failures first. */
export const grouped = (results: readonly Result[]) =>
  STATUSES.map((status) => ({
    status,
    label: t(`SF.Check.Status.${status}`),
    rows: results.filter((result) => result.status === status),
  }));

/** An error's text may name the server, the world or a user. */
function anonymous(text: string): string {
  const names = [game.world.title, game.world.id, ...game.users.map(({ name }) => name)]
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .map((name) => name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  return text
    .replace(/\b(?:https?|wss?):\/\/[^/\s]+/g, "…")
    .replace(/(?:\b[A-Z]:)?[\\/][^"'\n]*?[\\/]Data(?=[\\/])/g, "…")
    .replace(new RegExp(`(?<![\\p{L}\\d])(?:${names.join("|")})(?![\\p{L}\\d])`, "gu"), "…");
}

/** Plain text for a bug report. */
export function reportOf(results: readonly Result[]): string {
  const modules = game.modules.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
  const head = t("SF.Check.Report", {
    system: game.system.version,
    foundry: game.version,
    browser: navigator.userAgent,
    language: game.i18n.lang,
    modules: modules.join(", ") || t("SF.Check.NoModules"),
  });
  const sections = grouped(results).map(({ label, rows }) =>
    [
      `${label}: ${rows.length}`,
      ...rows.map(({ title, detail }) => `- ${title}${detail && `: ${anonymous(detail).replace(/\s+/g, " ")}`}`),
    ].join("\n"),
  );
  return `${[head, ...sections].join("\n\n")}\n`;
}
