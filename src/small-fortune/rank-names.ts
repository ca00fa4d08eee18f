import { t } from "../foundry/text";
import { LEVELS } from "./rules/damage";
import { RANKS, superhumanNumber } from "./rules/rolls/rank";

export function rankName(rank: number): string {
  const named = RANKS[rank];
  return named ? t(`SF.Rank.${named}`) : t("SF.Rank.numbered", { number: superhumanNumber(rank) });
}

export const levelName = (level: number): string => t(`SF.Level.${LEVELS[level]}`);
