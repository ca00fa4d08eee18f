// How burns and Advantage read, on the board, in the dialog, on cards and on the NPC sheet.
import { t } from "../../foundry/text";
import { burnOf } from "../rules/combat/exchange";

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
