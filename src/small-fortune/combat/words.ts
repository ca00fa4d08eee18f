// How burns, Advantage and hits read, on the board, in the dialog, on cards and on the NPC sheet.
import { t } from "../../foundry/text";
import { levelName } from "../rank-names";
import { burnOf } from "../rules/combat/exchange";
import type { Fighter } from "./fighter";

export function burnName(code: string): string {
  const burn = burnOf(code);
  if (!burn) return t("SF.Burn.None");
  return t("SF.Burn.Name", { give: t(`SF.Burn.Stake.${burn.give}`), get: t(`SF.Burn.Stake.${burn.get}`) });
}

/** A side's Advantage as language keys and CSS classes name it. */
export const advantageCode = (advantage: number) => ["behind", "even", "ahead"][advantage + 1];

/** Who holds the Advantage, given from the first one's side. */
export const advantageText = (advantage: number, first: string, second: string): string =>
  advantage ? t("SF.Combat.Holds", { name: advantage > 0 ? first : second }) : t("SF.Combat.Even");

/** "Minor hit on Mara", or in a contest "Minor setback for Mara". */
export const hitText = (isContest: boolean, level: number, name: string): string =>
  t(isContest ? "SF.Setback.On" : "SF.Combat.HitOn", { level: levelName(level), name });

/** A fighter's name without its number. */
export const plainName = ({ name, number }: Fighter): string => (number ? name.replace(/ \d+$/, "") : name);

/** "Captain Harrow, Guard ×6". */
export function groupedNames(fighters: readonly Fighter[]): string {
  const counts = new Map<string, number>();
  for (const name of fighters.map(plainName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} ×${count}` : name)).join(", ");
}

/** Who won an exchange, from the first one's margin. */
export const verdictText = (margin: number, first: string, second: string): string =>
  margin ? t("SF.Combat.WinsBy", { name: margin > 0 ? first : second, margin: Math.abs(margin) }) : t("SF.Combat.Tie");

export const outText = ({ out, inContest }: Fighter): string =>
  out && t(inContest && out === "down" ? "SF.Setback.Out" : `SF.Combat.Out.${out}`);
