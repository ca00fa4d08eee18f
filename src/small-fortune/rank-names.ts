import { range, signed } from "../common/numbers";
import { t } from "../foundry/text";
import { optionsFrom } from "../ui/options";
import { LEVELS } from "./rules/damage";
import { PERFECT, RANKS, superhumanNumber } from "./rules/rolls/rank";

export function rankName(rank: number): string {
  const named = RANKS[rank];
  return named ? t(`SF.Rank.${named}`) : t("SF.Rank.numbered", { number: superhumanNumber(rank) });
}

/** "Good Fortune +1", or "No Fortune". */
export const fortuneName = (fortune: number): string =>
  fortune ? `${t(fortune > 0 ? "SF.Fortune.good" : "SF.Fortune.bad")} ${signed(fortune)}` : t("SF.Fortune.none");

export const levelName = (level: number): string => t(`SF.Level.${LEVELS[level]}`);

export const rankOptions = (chosen?: unknown) => optionsFrom(range(0, PERFECT), rankName, chosen);

export const levelOptions = (first: number, last: number, chosen?: number) =>
  optionsFrom(range(first, last), levelName, chosen);
